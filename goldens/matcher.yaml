# Written and labelled by a model for this project.
format: 1
kind: golden-matcher
cases:
  - id: paraphrase-1
    category: paraphrase
    existing:
      - Support answers within one working day.
      - Backups are encrypted at rest.
    candidate: We keep stored backups under encryption.
    canonical: Stored backups are encrypted.
    match: 1
    stance: affirms
  - id: paraphrase-2
    category: paraphrase
    existing:
      - Street trees lower summer temperatures in cities.
    candidate: Plant a street with trees and its summers get cooler.
    canonical: Urban trees make cities cooler in summer.
    match: 0
    stance: affirms
  - id: paraphrase-3
    category: paraphrase
    existing:
      - Congestion charges reduce traffic in city centres.
      - Congestion charges raise money for buses.
    candidate: Make drivers pay to come downtown and fewer of them do.
    canonical: Charging drivers to enter downtown cuts the number of cars there.
    match: 0
    stance: affirms
  - id: paraphrase-4
    category: paraphrase
    existing:
      - Customer data is never sold to third parties.
    candidate: No outside company can buy your data from us.
    canonical: The company does not sell customer data to other companies.
    match: 0
    stance: affirms
  - id: paraphrase-5
    category: paraphrase
    existing:
      - Sleep loss weakens the immune system.
      - Sleep loss impairs memory.
    candidate: Short nights make you forget things.
    canonical: Too little sleep harms a person's ability to remember.
    match: 1
    stance: affirms
  - id: paraphrase-6
    category: paraphrase
    existing:
      - Overfishing is the main cause of the cod stock's collapse.
    candidate: Whatever the seals ate, it was mostly our boats that emptied the bank of cod.
    canonical: The collapse of the cod population is mostly due to excessive fishing.
    match: 0
    stance: affirms
  - id: paraphrase-7
    category: paraphrase
    existing:
      - Compilers catch type errors before a program runs.
    candidate: You hear about a type mistake at build time, not from a user.
    canonical: Type mistakes are detected by the compiler ahead of execution.
    match: 0
    stance: affirms
  - id: paraphrase-8
    category: paraphrase
    existing:
      - The printing press sped up the spread of the Reformation.
      - Literacy rose in the sixteenth century.
    candidate: Without cheap print, the reformers' ideas would have crawled.
    canonical: Printing helped Reformation ideas spread faster.
    match: 0
    stance: affirms
  - id: paraphrase-9
    category: paraphrase
    existing:
      - Rent control shrinks the supply of rental housing.
    candidate: Cap rents and landlords take flats off the market.
    canonical: Rent caps lead to fewer homes being available to rent.
    match: 0
    stance: affirms
  - id: paraphrase-10
    category: paraphrase
    existing:
      - Index funds outperform most actively managed funds after fees.
    candidate: Net of costs, the tracker beats the majority of stock pickers.
    canonical: After costs, most active funds do worse than index funds.
    match: 0
    stance: affirms
  - id: negation-1
    category: negation
    existing:
      - The audit log can be exported.
      - Administrators can read private messages.
    candidate: Not even an administrator can open your private messages.
    canonical: Administrators cannot read private messages.
    match: 1
    stance: denies
  - id: negation-2
    category: negation
    existing:
      - Homework improves test scores in primary school.
    candidate: Study after study finds that young children's marks owe nothing to homework.
    canonical: Homework has no measurable effect on primary pupils' test scores.
    match: 0
    stance: denies
  - id: negation-3
    category: negation
    existing:
      - Wind turbines lower nearby house prices.
    candidate: The idea that turbines knock value off local homes is a myth.
    canonical: The belief that wind turbines reduce local property values is mistaken.
    match: 0
    stance: denies
  - id: negation-4
    category: negation
    existing:
      - The old bridge is safe for lorries.
    candidate: Lorries cross the old bridge at their peril.
    canonical: The old bridge is unsafe for lorries.
    match: 0
    stance: denies
  - id: negation-5
    category: negation
    existing:
      - Deleted files are kept for 30 days.
      - Invoices are kept for seven years.
    candidate: We hold on to deleted files for 90 days.
    canonical: Deleted files are kept for 90 days.
    match: 0
    stance: denies
  - id: negation-6
    category: negation
    existing:
      - Road salt damages roadside streams.
    candidate: Nobody can seriously say that the streams are unharmed by road salt.
    canonical: Streams beside roads are harmed by road salt.
    match: 0
    stance: affirms
  - id: negation-7
    category: negation
    existing:
      - Voting should be compulsory.
      - Compulsory voting raises turnout.
    candidate: Forcing people to the polls would be wrong.
    canonical: Voting should not be made mandatory.
    match: 0
    stance: denies
  - id: negation-8
    category: negation
    existing:
      - Cracking your knuckles does not cause arthritis.
    candidate: Keep cracking those knuckles and you will get arthritis.
    canonical: Knuckle cracking leads to arthritis.
    match: 0
    stance: denies
  - id: specification-1
    category: specification
    existing:
      - Exercise lowers blood pressure.
    candidate: For women over seventy, swimming brings blood pressure down.
    canonical: Swimming lowers blood pressure in women over seventy.
    match: null
    stance: null
  - id: specification-2
    category: specification
    existing:
      - Text reminders reduce missed appointments.
    candidate: Texts cut no-shows by exactly a third.
    canonical: Text reminders reduce missed appointments by a third.
    match: null
    stance: null
  - id: specification-3
    category: specification
    existing:
      - No-till farming lowers wheat yields on heavy clay soils.
    candidate: Give up the plough and you harvest less.
    canonical: No-till farming lowers crop yields.
    match: null
    stance: null
  - id: specification-4
    category: specification
    existing:
      - The glacier will disappear.
    candidate: By 2040 there will be no glacier left.
    canonical: The glacier will disappear by 2040.
    match: null
    stance: null
  - id: specification-5
    category: specification
    existing:
      - Artificial light harms moth populations.
    candidate: Lamps hurt moths by keeping them from mating.
    canonical: Artificial light harms moth populations by disrupting their mating.
    match: null
    stance: null
  - id: specification-6
    category: specification
    existing:
      - Some plugins can read local files.
    candidate: Every plugin has access to your disk.
    canonical: All plugins can read local files.
    match: null
    stance: null
  - id: specification-7
    category: specification
    existing:
      - Remote work raises productivity.
    candidate: Experienced call-centre staff get more done from home.
    canonical: Working from home raises the productivity of experienced call-centre staff.
    match: null
    stance: null
  - id: different-1
    category: similar_but_different
    existing:
      - Backups are encrypted at rest.
    candidate: We make a backup every night.
    canonical: Backups are made every night.
    match: null
    stance: null
  - id: different-2
    category: similar_but_different
    existing:
      - The free plan includes 5 GB of storage.
    candidate: Teams get 50 GB.
    canonical: The team plan includes 50 GB of storage.
    match: null
    stance: null
  - id: different-3
    category: similar_but_different
    existing:
      - Poverty causes poor health.
    candidate: It is sickness that makes people poor.
    canonical: Poor health causes poverty.
    match: null
    stance: null
  - id: different-4
    category: similar_but_different
    existing:
      - Cycle helmets reduce head injuries.
      - Cycle lanes reduce collisions.
    candidate: The law should make every cyclist wear a helmet.
    canonical: Cycle helmets should be required by law.
    match: null
    stance: null
  - id: different-5
    category: similar_but_different
    existing:
      - Bilingual children switch tasks faster.
    candidate: Two languages do not hold back a child's speech.
    canonical: Bilingualism does not delay children's speech.
    match: null
    stance: null
  - id: different-6
    category: similar_but_different
    existing:
      - Nuclear power emits little carbon.
    candidate: Reactors cost a fortune to build.
    canonical: Nuclear power stations are expensive to build.
    match: null
    stance: null
  - id: different-7
    category: similar_but_different
    existing:
      - Guests cannot delete projects.
    candidate: A project's owner can delete it.
    canonical: Owners can delete projects.
    match: null
    stance: null
