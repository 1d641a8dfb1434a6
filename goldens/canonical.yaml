# Written and labelled by a model for this project. The places, people and studies are made up.
format: 1
kind: golden-canonical
cases:
  - id: bike-lanes-trade
    category: direction
    excerpt: Shopkeepers fought the protected bike lanes for two years. Till receipts now show that the lanes did not hurt trade on the high street.
    expected: Protected bike lanes hurt trade on the high street.
    note: A denial is stated as the affirmative that was debated.
  - id: open-plan-talk
    category: direction
    excerpt: The usual defence of open-plan offices is that they get colleagues talking. I have never found that convincing, and the badge data says the opposite.
    expected: Open-plan offices increase conversation between colleagues.
  - id: tap-water-lead
    category: direction
    excerpt: Even if every old pipe in the district were still in place, the tap water would pose no risk to children. The phosphate dosing seals the lead in.
    expected: The district's tap water poses a risk to children.
  - id: rewrite-needed
    category: direction
    excerpt: We don't need a full rewrite to make the billing system scale. Two indexes and a queue would carry us for years.
    expected: Scaling the billing system requires a full rewrite.
  - id: grain-prices
    category: neutrality
    excerpt: One historian of the period argues, with characteristic flair, that high grain prices caused the harbour riots.
    expected: High grain prices caused the harbour riots.
    note: The attribution goes.
  - id: standing-charges
    category: neutrality
    excerpt: Let us be honest for once. As campaigners never tire of saying, fixed standing charges fall hardest on poor households.
    expected: Fixed standing charges fall hardest on poor households.
  - id: review-defects
    category: neutrality
    excerpt: "**Point 4 (reviews).** This essay's main claim, developed in the next section, is that code review catches more design faults than testing does."
    expected: Code review catches more design faults than testing does.
  - id: beavers-floods
    category: neutrality
    excerpt: Of all the schemes tried in the valley, the cheapest had teeth. Supporters say that beaver dams reduce flooding downstream, and they have the gauges on their side.
    expected: Beaver dams reduce flooding downstream.
  - id: homework-primary
    category: scope
    excerpt: The picture is different for the youngest pupils. In primary school, homework does not improve test scores.
    expected: Homework improves test scores in primary school.
    note: The population stays.
  - id: heat-pumps-cold
    category: scope
    excerpt: Much depends on the building. In well-insulated houses, heat pumps cost less to run than gas boilers.
    expected: Heat pumps cost less to run than gas boilers in well-insulated houses.
  - id: no-till-clay
    category: scope
    excerpt: Take heavy clay soils. There, no-till farming lowers wheat yields, whatever it does elsewhere.
    expected: No-till farming lowers wheat yields on heavy clay soils.
  - id: cache-writes
    category: scope
    excerpt: The query cache is often praised. Under write-heavy loads, though, it slows the database down.
    expected: The query cache slows the database under write-heavy loads.
  - id: street-trees
    category: survive
    excerpt: Street trees lower summer temperatures in dense neighbourhoods.
    expected: Street trees lower summer temperatures in dense neighbourhoods.
    note: Good wording is left alone.
  - id: spaced-practice
    category: survive
    excerpt: Spaced practice produces longer retention than cramming. Teachers have known it for a century.
    expected: Spaced practice produces longer retention than cramming.
  - id: roundabouts
    category: survive
    excerpt: Roundabouts cause fewer fatal crashes than signalled junctions.
    expected: Roundabouts cause fewer fatal crashes than signalled junctions.
  - id: trawling
    category: survive
    excerpt: The survey boats came back with one message. Bottom trawling destroys cold-water coral reefs.
    expected: Bottom trawling destroys cold-water coral reefs.
  - id: naps-memory
    category: hedging
    excerpt: It seems possible, though far from certain, that short afternoon naps may improve memory in older adults.
    expected: Short afternoon naps improve memory in older adults.
    note: The hedge belongs to the author's stance.
  - id: drought-abandonment
    category: hedging
    excerpt: My best guess is that drought probably drove the abandonment of the hill forts.
    expected: Drought drove the abandonment of the hill forts.
  - id: types-bugs
    category: hedging
    excerpt: The evidence is thin, but static typing appears to reduce defects in large codebases.
    expected: Static typing reduces defects in large codebases.
  - id: fines-returns
    category: hedging
    excerpt: Library fines might not make people return books any sooner, as far as we can tell.
    expected: Library fines make people return books sooner.
  - id: reminders
    category: specificity
    excerpt: Across 14 clinics and 52,000 bookings in 2019, missed appointments fell from 11% to 7% once texts went out. Text reminders reduce missed appointments.
    expected: Text reminders reduce missed appointments.
    note: The figures are evidence, not the proposition.
  - id: reservoir
    category: specificity
    excerpt: At this rate the reservoir will run dry. Nobody can say when, and I will not try.
    expected: The reservoir will run dry at the current rate of use.
    note: No date may be invented.
  - id: speed-limit
    category: specificity
    excerpt: Our position is precise. A 30 km/h limit halves pedestrian deaths on residential streets.
    expected: A 30 km/h limit halves pedestrian deaths on residential streets.
    note: A number that the author commits to stays.
  - id: night-lighting
    category: specificity
    excerpt: Somehow, and nobody knows by what route, artificial light at night is shrinking moth populations.
    expected: Artificial light at night reduces moth populations.
    note: No mechanism may be invented.
