language: en
client: Licensor
instructions: This coating patent is our only real asset. We are giving exclusivity in marine uses in return for a dependable royalty, and need the rights back if they do not sell. Other fields stay ours, and we are already talking to a wind-turbine maker. Be flexible on reporting and administration.
