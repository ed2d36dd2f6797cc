language: en
contract: >-
  cuad:BUFFALOWILDWINGSINC_06_05_1998-EX-10.3-FRANCHISE AGREEMENT
client: Franchisee
instructions: >-
  Hi Dana,

  This is the franchisor's form for our first wings restaurant, in Dayton, Ohio. A new LLC
  will sign. I own 55%, my brother Emeric 25%, and a passive investor, Dr. Lindqvist, 20%. Our
  general manager, who owns nothing, will run it day to day. Emeric and I also own two
  breakfast diners, one four miles from the site, and we are keeping them.

  The build will cost about $1.1 million, mostly a bank loan secured on the restaurant's
  assets. Our contractor and liquor license consultant both say eleven to twelve months to
  open. The area we discussed is three miles around the site. It includes the college arena,
  and I have accepted that they keep arenas and the other special sites.

  I have also agreed the $30,000 initial fee, the 5% royalty, the 3% ad fund plus 2% local,
  the ten-year term and Minnesota courts. Leave those alone. Their paralegal will fill in
  names, dates and the fee, so ignore the old dates and page numbers.

  They say they will consider a focused set of changes. Please mark it up against our
  playbook. My priorities are the diners, our houses, and not losing the whole investment over
  a technicality.

  Keep to yourself that we hope to sell to a regional operator in about year five and have
  already had a quiet approach, and that the bank's commitment lapses if we have not signed by
  month end.

  Thanks,

  Ilona Brasko

  Managing Member, Brasko Hospitality
