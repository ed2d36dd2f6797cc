language: en
client: Customer
instructions: We are putting our whole season's frozen berries, worth about £1.8 million at peak, into this one store. If the temperature fails we must be paid, and we must always be able to get our stock out. We can give a little on payment days and routine operating points. We want to sign before harvest.
