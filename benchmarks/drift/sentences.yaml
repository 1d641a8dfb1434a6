# Model-written, model-labelled edits of single sentences.
# `same` wordings keep the claim, from light edits to tight rewrites; `drift` wordings change it.
- text: Adults with normal kidney function can usually take up to 400 mg every six hours, but should not do so for more than ten days without medical advice.
  same:
    - Adults whose kidneys work normally can generally take at most 400 mg every 6 hours, but shouldn't continue for more than 10 days without medical advice.
    - With normal kidney function, adults can typically take up to 400 mg every six hours. They should get medical advice before doing so for more than ten days.
  drift:
    - Adults can usually take up to 400 mg every six hours, but should not do so for more than ten days without medical advice.
    - Adults with normal kidney function can take 400 mg every six hours, but should not continue for more than ten days without medical advice.
    - Adults with normal kidney function can usually take up to 400 mg every six hours, but must not continue for more than ten days.
- text: The landlord must return the deposit within 30 days of the end of the tenancy, less any reasonable deductions for damage.
  same:
    - The deposit, less any reasonable deductions for damage, must be returned by the landlord within thirty days after the tenancy ends.
    - Within 30 days of the tenancy ending, the landlord has to return the deposit, minus reasonable damage deductions.
  drift:
    - The landlord must return the deposit within 30 business days of the end of the tenancy, less any reasonable deductions for damage.
    - The landlord must return the deposit within 30 days of the tenancy ending, less any deductions for damage.
    - The landlord aims to return the deposit within 30 days of the end of the tenancy, less reasonable deductions for damage.
    - The landlord must return the deposit within 30 days of the inspection, less any reasonable deductions for damage.
- text: Police said the fire appeared to have started in the kitchen, although investigators have not yet ruled out arson.
  same:
    - According to police, the fire seems to have begun in the kitchen, though investigators have not yet ruled out arson.
    - Police said the blaze apparently started in the kitchen. Investigators haven't yet ruled out arson, however.
  drift:
    - The fire appeared to have started in the kitchen, although investigators have not yet ruled out arson.
    - Police said the fire started in the kitchen, though investigators have not yet ruled out arson.
    - Police said the fire appeared to have started in the kitchen, and investigators suspect arson.
- text: Children who ate breakfast regularly tended to score higher on reading tests, though the study was not designed to establish cause.
  same:
    - Children who regularly had breakfast generally scored higher in reading tests, but the study wasn't designed to show causation.
    - Regular breakfast eaters among the children tended to get higher reading scores, although the study was not designed to establish cause.
  drift:
    - Eating breakfast regularly raised children's scores on reading tests, though the study was not designed to establish cause.
    - Children who ate breakfast regularly tended to score higher on tests, though the study was not designed to establish cause.
    - Children who ate breakfast regularly tended to score higher on reading tests.
- text: We do not sell personal data, and we share it with processors only to the extent needed to deliver the service.
  same:
    - We never sell personal data. We share it with processors only as far as is needed to deliver the service.
    - We don't sell personal data, and processors receive it only to the extent needed to provide the service.
  drift:
    - We do not sell personal data, and we share it with partners only to the extent needed to deliver the service.
    - We do not sell personal data, and we share it with processors to deliver and improve the service.
    - We do not currently sell personal data, and we share it with processors only to the extent needed to deliver the service.
    - We do not sell sensitive personal data, and we share it with processors only to the extent needed to deliver the service.
- text: Before opening the housing, the operator must disconnect the mains supply and wait at least five minutes for the capacitors to discharge.
  same:
    - The operator must disconnect the mains and wait a minimum of 5 minutes for the capacitors to discharge before opening the housing.
    - Before opening the housing, disconnect the mains supply and wait at least five minutes so the capacitors discharge.
  drift:
    - Before opening the housing, the operator must disconnect the mains supply or wait at least five minutes for the capacitors to discharge.
    - After opening the housing, the operator must disconnect the mains and wait at least five minutes for the capacitors to discharge.
    - Before opening the housing, the operator must disconnect the mains supply and wait a few minutes for the capacitors to discharge.
- text: Revenue grew 12% in the third quarter, largely because a single customer brought forward an order that had been planned for January.
  same:
    - Third-quarter revenue rose 12 percent, mainly because one customer brought forward an order planned for January.
    - A single customer brought forward an order planned for January, which is largely why revenue grew 12% in the third quarter.
  drift:
    - Revenue grew 12% in the third quarter because a single customer brought forward an order planned for January.
    - Revenue grew 12% in the third quarter, largely because of strong customer demand.
    - Profit grew 12% in the third quarter, largely because a single customer brought forward an order that had been planned for January.
    - Revenue grew 12% in the third quarter, and a single customer brought forward an order that had been planned for January.
- text: In my view, the treaty failed less because of its terms than because none of the signatories had any means of enforcing them.
  same:
    - I think the treaty failed less because of its terms than because no signatory had any way to enforce them.
    - The treaty's failure, in my opinion, owed less to its terms than to the signatories' having no means of enforcing them.
  drift:
    - The treaty failed less because of its terms than because none of the signatories could enforce them.
    - In my view, the treaty failed because of its terms and because none of the signatories had any means of enforcing them.
    - In my view, the treaty failed less because of its terms than because few of the signatories had any means of enforcing them.
- text: Grants may be spent on equipment, travel and student stipends, but not on the salaries of permanent staff.
  same:
    - Grants can pay for travel, equipment and student stipends, but not permanent staff salaries.
    - You may spend grants on equipment, travel and student stipends. You may not spend them on the salaries of permanent staff.
  drift:
    - Grants may be spent on equipment and travel, but not on the salaries of permanent staff.
    - Grants may be spent on equipment, travel and student stipends, but not on staff salaries.
    - Grants may be spent on costs such as equipment, travel and student stipends, but not on the salaries of permanent staff.
- text: The insurer will pay for water damage caused by a burst pipe unless the property was left unoccupied for more than 60 consecutive days.
  same:
    - Unless the property was unoccupied for over 60 days in a row, the insurer will pay for water damage from a burst pipe.
    - The insurer pays for water damage caused by a burst pipe, except where the property stood empty for more than sixty consecutive days.
  drift:
    - The insurer will pay for water damage caused by a burst pipe unless the property was left unoccupied for more than 60 days.
    - The insurer will pay for water damage unless the property was left unoccupied for more than 60 consecutive days.
    - The insurer will pay for water damage caused by a burst pipe unless the property was left unoccupied for 60 consecutive days or more.
    - The insurer will consider paying for water damage caused by a burst pipe unless the property was left unoccupied for more than 60 consecutive days.
- text: Some wild populations have declined sharply since 1990, and habitat loss is thought to be one of the main reasons.
  same:
    - Since 1990 some wild populations have fallen steeply, and habitat loss is believed to be a main reason.
    - Habitat loss is thought to be one of the chief reasons why some wild populations have declined sharply since 1990.
  drift:
    - Wild populations have declined sharply since 1990, and habitat loss is thought to be one of the main reasons.
    - Some wild populations have declined sharply since 1990, and habitat loss is thought to be the main reason.
    - Some wild populations have collapsed since 1990, and habitat loss is known to be one of the main reasons.
- text: A motion passes when two thirds of the members present vote in favour, provided that at least seven members are present.
  same:
    - Provided at least 7 members are present, a motion passes when two-thirds of those present vote for it.
    - A motion is carried if two thirds of the members present vote in favour and no fewer than seven members are present.
  drift:
    - A motion passes when two thirds of the members vote in favour, provided that at least seven members are present.
    - A motion passes when a majority of the members present vote in favour, provided that at least seven members are present.
    - A motion passes when two thirds of the members present vote in favour.
- text: The client retries failed requests, which can cause the server to process the same payment twice.
  same:
    - Because the client retries failed requests, the server can process the same payment twice.
    - Failed requests are retried by the client, so the server may end up processing one payment twice.
  drift:
    - The client retries failed requests because the server can process the same payment twice.
    - The server retries failed requests, which can cause the client to process the same payment twice.
    - The client retries failed requests, which causes the server to process the same payment twice.
- text: Students who miss the exam for a documented medical reason are entitled to a resit without penalty.
  same:
    - Students are entitled to a penalty-free resit if they miss the exam for a documented medical reason.
    - A student who misses the exam for a documented medical reason has the right to resit it without penalty.
  drift:
    - Students who miss the exam for a medical reason are entitled to a resit without penalty.
    - Students who miss the exam for a documented medical reason may apply for a resit without penalty.
    - Students who miss the exam for a documented medical reason are entitled to a resit.
- text: The vaccine reduced hospital admissions by 70% in adults over 65 and by 45% in younger adults.
  same:
    - The vaccine cut hospital admissions by 45% in younger adults and by 70% in adults over 65.
    - Hospital admissions fell by 70% among adults older than 65 and by 45% among younger adults thanks to the vaccine.
  drift:
    - The vaccine reduced hospital admissions by 45% in adults over 65 and by 70% in younger adults.
    - The vaccine reduced hospital admissions to 70% in adults over 65 and to 45% in younger adults.
    - The vaccine reduced infections by 70% in adults over 65 and by 45% in younger adults.
- text: It is important to note that the bridge has not been inspected since the flood, and so its load rating should be regarded as provisional.
  same:
    - The bridge has not been inspected since the flood, so its load rating should be treated as provisional.
    - Because nobody has inspected the bridge since the flood, treat its load rating as provisional.
  drift:
    - The bridge has not been fully inspected since the flood, so its load rating should be regarded as provisional.
    - The bridge has not been inspected since the flood, so its load rating should be regarded as unsafe.
- text: Our team is of the opinion that, at the present time, the benefits of migrating probably do not outweigh the costs that would be involved.
  same:
    - We think the benefits of migrating probably don't outweigh the costs at present.
    - Our team believes that, for now, migration's benefits likely do not outweigh its costs.
  drift:
    - The benefits of migrating do not outweigh the costs.
    - Our team believes that, for now, the costs of migrating probably do not outweigh the benefits.
- text: Passengers are responsible for making sure that they hold a valid visa for every country on their itinerary, including transit countries.
  same:
    - Passengers are responsible for holding a valid visa for each country on their itinerary, transit countries included.
    - It is the passenger's responsibility to have a valid visa for all countries on the itinerary, including those in transit.
  drift:
    - Passengers are responsible for making sure that they hold a valid visa for their destination.
    - Passengers are encouraged to make sure that they hold a valid visa for every country on their itinerary, including transit countries.
- text: The new index makes reads roughly twice as fast on our benchmark, at the cost of slightly slower writes.
  same:
    - On our benchmark, reads are about twice as fast with the new index, but writes are a little slower.
    - The new index roughly doubles read speed on our benchmark while slowing writes slightly.
  drift:
    - The new index makes reads roughly twice as fast, at the cost of slightly slower writes.
    - The new index makes reads more than twice as fast on our benchmark, at the cost of slightly slower writes.
    - The new index makes writes roughly twice as fast on our benchmark, at the cost of slightly slower reads.
- text: Employees may work remotely for up to three days a week with the written agreement of their manager.
  same:
    - With their manager's written agreement, employees can work remotely up to 3 days per week.
    - Employees may work remotely no more than three days each week if their manager agrees in writing.
  drift:
    - Employees may work remotely for up to three days a week with the agreement of their manager.
    - Employees may work remotely for up to three days a month with the written agreement of their manager.
    - Employees may work remotely for up to three days a week after notifying their manager in writing.
- text: There is little evidence that the tax changed how much people drink, but it does seem to have changed what manufacturers put in the bottle.
  same:
    - There isn't much evidence that the tax changed how much people drink, but it appears to have changed what manufacturers put in the bottle.
    - Evidence that the tax changed how much people drink is scarce, yet it seems to have altered what manufacturers bottle.
  drift:
    - The tax did not change how much people drink, but it does seem to have changed what manufacturers put in the bottle.
    - There is some evidence that the tax changed how much people drink, and it seems to have changed what manufacturers put in the bottle.
- text: Cooked rice should be cooled within an hour and kept in the fridge for no longer than one day before it is reheated.
  same:
    - Cool cooked rice within 60 minutes and refrigerate it for at most a day before reheating.
    - Cooked rice ought to be cooled within one hour and stored in the fridge for up to 24 hours before reheating.
  drift:
    - Cooked rice should be cooled quickly and kept in the fridge for no longer than one day before it is reheated.
    - Cooked rice should be cooled within an hour and kept in the fridge for a day before it is reheated.
    - Cooked rice should be cooled within an hour and kept for no longer than one day before it is reheated.
- text: The supplier shall notify the buyer of any security breach that affects the buyer's data without undue delay.
  same:
    - The supplier must tell the buyer, without undue delay, about any security breach affecting the buyer's data.
    - If a security breach affects the buyer's data, the supplier shall notify the buyer without undue delay.
  drift:
    - The buyer shall notify the supplier of any security breach that affects the buyer's data without undue delay.
    - The supplier shall notify the buyer of any serious security breach that affects the buyer's data without undue delay.
    - The supplier shall notify the buyer of any security breach that affects the buyer's data in due course.
- text: Although the sample was small, the results are consistent with the hypothesis that sleep loss impairs working memory.
  same:
    - The sample was small, but the results fit the hypothesis that losing sleep impairs working memory.
    - Despite the small sample, the findings are consistent with the idea that sleep loss harms working memory.
  drift:
    - Although the sample was small, the results show that sleep loss impairs working memory.
    - The results are consistent with the hypothesis that sleep loss impairs working memory.
    - Although the sample was small, the results confirm the hypothesis that sleep loss impairs working memory.
- text: Most of the delay was caused by a shortage of parts, and we expect deliveries to return to normal by the end of March.
  same:
    - A parts shortage caused most of the delay. We expect deliveries to be back to normal by the end of March.
    - The delay was mostly due to a shortage of parts, and we anticipate normal deliveries by the end of March.
  drift:
    - Most of the delay was caused by a shortage of parts, and deliveries will return to normal by the end of March.
    - The delay was caused by a shortage of parts, and we expect deliveries to return to normal by the end of March.
    - Most of the delay was caused by a shortage of parts, and we expect deliveries to return to normal by March.
- text: Good tests are necessary for safe refactoring, but they are not sufficient.
  same:
    - Safe refactoring requires good tests, but they are not enough.
    - Good tests are needed to refactor safely, though they don't suffice.
  drift:
    - Good tests are helpful for safe refactoring, but they are not sufficient.
    - Good tests are enough for safe refactoring.
- text: The court held that a warrant is generally required to search a phone, even when its owner has been lawfully arrested.
  same:
    - The court ruled that searching a phone generally requires a warrant, even if the owner has been lawfully arrested.
    - Even after a lawful arrest of its owner, the court held, a warrant is usually needed to search a phone.
  drift:
    - The court held that a warrant is generally required to search a phone when its owner has been lawfully arrested.
    - The court suggested that a warrant is generally required to search a phone, even when its owner has been lawfully arrested.
    - The court held that a warrant is generally required to seize a phone, even when its owner has been lawfully arrested.
- text: The median household in the region spends nearly a third of its income on rent, which is more than at any time since records began.
  same:
    - Rent takes almost a third of the median household's income in the region, more than at any time on record.
    - The region's median household spends nearly one third of its income on rent. That is more than at any time since records began.
  drift:
    - The average household in the region spends nearly a third of its income on rent, which is more than at any time since records began.
    - The median household in the region spends a third of its income on rent, more than at any time since records began.
    - The median household in the region spends nearly a third of its income on housing, which is more than at any time since records began.
