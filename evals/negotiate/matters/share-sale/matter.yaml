language: en
client: Seller
instructions: I am selling my whole company and retiring from the veterinary software trade. A third of the price is the earn-out and I expect to earn it, as revenue is already £2.9 million. I want a clean, capped exit. I am relaxed about the non-compete and about completion mechanics.
