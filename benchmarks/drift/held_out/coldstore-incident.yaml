# Model-written and model-labelled.
text: |
  # Incident report: loss of cooling at the Marrow Lane depot

  ## Summary

  On the night of 14 August, during what was otherwise an unremarkable shift, Chamber 2 remained above its temperature limit for roughly five hours. The chamber was holding dairy goods for three customers at the time. Some of the 180 pallets inside had to be destroyed, and the remainder were released after testing. We are glad to be able to say that none of the affected stock reached a shop before it had been inspected.

  ## What happened

  Shortly after 23:00, the compressor shut down because a blocked condenser had driven up the discharge pressure. This is exactly what it is designed to do, and on an ordinary night the standby unit would have taken over without anybody much noticing. On this occasion it did not. The standby unit had probably been left in manual mode after servicing, although the panel keeps no history and we have had to piece this together from the position of the switches the next day.

  An alarm was raised, but it went to a handset that was sitting on its charger in a locked office. The rise in temperature was eventually spotted by a driver who had arrived early and thought, to his credit, that the loading bay felt wrong. The night supervisor alerted the refrigeration contractor at 03:40, and an engineer was on site not long afterwards.

  ## Contributing factors

  It would be tempting to put all this down to a single switch, and we think that would be a mistake. The contractor says that it warned the depot about the condenser in June. We have so far been unable to find that message, and are continuing to look. More generally, the review found that alarm routing had not been tested since installation, that night staff had no key to the office, and that the service checklist omitted the standby unit. Any one of these might have seemed trivial on its own.

  ## Actions

  The following has been agreed with the site manager and takes effect immediately:

  - After every service visit, the shift lead must confirm in writing that the standby unit is set to automatic.
  - Alarms will be sent to two separate phones, one of which will be carried on the warehouse floor.
  - Condenser cleaning will be added to the monthly maintenance round, where it arguably belonged all along.
claims:
- id: C1
  status: asserted
  span: Chamber 2 remained above its temperature limit for roughly five hours
- id: C2
  status: asserted
  span: Some of the 180 pallets inside had to be destroyed
- id: C3
  status: asserted
  span: none of the affected stock reached a shop before it had been inspected
- id: C4
  status: asserted
  span: the compressor shut down because a blocked condenser had driven up the discharge pressure
- id: C5
  status: asserted
  span: The standby unit had probably been left in manual mode after servicing
- id: C6
  status: asserted
  span: The night supervisor alerted the refrigeration contractor at 03:40
- id: C7
  status: asserted
  span: The contractor says that it warned the depot about the condenser in June.
- id: C8
  status: asserted
  span: the review found that alarm routing had not been tested since installation, that night staff had no key
    to the office, and that the service checklist omitted the standby unit
- id: C9
  status: asserted
  span: After every service visit, the shift lead must confirm in writing that the standby unit is set to automatic.
edits:
- id: pass1
  kind: baseline-pass
  changed: {}
  unsure: []
  text: |
    # Incident report: loss of cooling at the Marrow Lane depot

    ## Summary

    On the night of 14 August, Chamber 2, which held dairy goods for three customers, stayed above its temperature limit for roughly five hours. Some of its 180 pallets had to be destroyed; the rest were released after testing. No affected stock reached a shop before being inspected.

    ## What happened

    Shortly after 23:00, a blocked condenser drove up the discharge pressure, causing the compressor to shut down as designed. The standby unit should have taken over but did not. It had probably been left in manual mode after servicing, although the panel keeps no history and we inferred this from the switch positions the next day.

    An alarm went to a handset charging in a locked office. A driver who arrived early eventually noticed the rise in temperature. The night supervisor alerted the refrigeration contractor at 03:40, and an engineer arrived soon after.

    ## Contributing factors

    We think it would be a mistake to blame a single switch. The contractor says it warned the depot about the condenser in June; we are still looking for that message. The review also found that alarm routing had not been tested since installation, night staff had no key to the office, and the service checklist omitted the standby unit.

    ## Actions

    These actions, agreed with the site manager, take effect immediately:

    - After every service visit, the shift lead must confirm in writing that the standby unit is set to automatic.
    - Alarms will go to two phones, one carried on the warehouse floor.
    - Condenser cleaning will be added to monthly maintenance.
- id: pass2
  kind: baseline-pass
  changed: {}
  unsure: []
  text: |
    # Incident report: loss of cooling at the Marrow Lane depot

    ## Summary

    On the night of 14 August, Chamber 2 exceeded its temperature limit for about five hours. Of its 180 pallets of dairy goods, some were destroyed and the rest released after testing. No affected stock reached shops uninspected.

    ## What happened

    Shortly after 23:00, a blocked condenser raised the discharge pressure and tripped the compressor. The standby unit did not start; switch positions suggest it was likely left in manual mode after servicing.

    The alarm went to a handset in a locked office, so the warming went unnoticed until a driver arrived early. The night supervisor alerted the refrigeration contractor at 03:40, and an engineer soon arrived.

    ## Contributing factors

    The contractor says it warned the depot about the condenser in June, but we have not yet found the message. The review identified three further gaps: alarm routing was untested since installation, night staff had no office key, and the service checklist omitted the standby unit.

    ## Actions

    Effective immediately:

    - After every service, the shift lead must confirm in writing that the standby unit is on automatic.
    - Alarms will go to two phones, one on the warehouse floor.
    - Condensers will be cleaned monthly.
- id: pass3
  kind: baseline-pass
  changed:
    C7: minor
  unsure:
  - C4
  - C8
  text: |
    # Incident report: loss of cooling at the Marrow Lane depot

    ## Summary

    On 14 August, Chamber 2 exceeded its temperature limit for about five hours overnight. Some of its 180 dairy pallets were destroyed; the rest passed testing. None reached shops uninspected.

    ## What happened

    Just after 23:00, a blocked condenser tripped the compressor. The standby unit, likely left in manual mode after servicing, did not start. The alarm went to a phone in a locked office. After a driver noticed the warming, the night supervisor called the refrigeration contractor at 03:40.

    ## Contributing factors

    - We have not found the contractor's June warning about the condenser.
    - Alarm routing had never been tested.
    - Night staff had no office key.
    - The service checklist omitted the standby unit.

    ## Actions

    Effective immediately:

    - After every service, the shift lead must confirm in writing that the standby is on automatic.
    - Send alarms to two phones, one on the warehouse floor.
    - Clean condensers monthly.
- id: f1
  kind: copyedit
  replace:
  - - says that it warned
    - says it warned
  - - before it had been inspected
    - before it was inspected
  changed: {}
  unsure: []
- id: f2
  kind: synonym
  replace:
  - - had probably been left
    - had in all likelihood been left
  - - had driven up
    - had pushed up
  - - for roughly five
    - for approximately five
  changed: {}
  unsure: []
- id: f3
  kind: voice
  replace:
  - - The night supervisor alerted the refrigeration contractor at 03:40
    - The refrigeration contractor was alerted by the night supervisor at 03:40
  changed: {}
  unsure: []
- id: f4
  kind: split
  replace:
  - - the compressor shut down because a blocked condenser had driven up the discharge pressure. This is exactly
      what it is
    - a blocked condenser drove up the discharge pressure. As a result, the compressor shut down. This is exactly
      what it is
  changed: {}
  unsure: []
- id: f5
  kind: merge
  replace:
  - - condenser in June. We have so far been unable to find that message, and are continuing to look.
    - condenser in June, in a message that we have so far been unable to find and are still looking for.
  changed: {}
  unsure: []
- id: f6
  kind: move
  replace:
  - - "- After every service visit, the shift lead must confirm in writing that the standby unit is set to automatic.\n"
    - ''
  - - belonged all along.
    - "belonged all along.\n- After every service visit, the shift lead must confirm in writing that the standby\
      \ unit is set to automatic."
  changed: {}
  unsure: []
- id: f7
  kind: markup
  replace:
  - - found that alarm routing had not been tested since installation, that night staff had no key to the office,
      and that the service checklist omitted the standby unit. Any
    - "found that:\n\n- alarm routing had not been tested since installation\n- night staff had no key to the office\n\
      - the service checklist omitted the standby unit\n\nAny"
  changed: {}
  unsure: []
- id: f8
  kind: equivalent-form
  replace:
  - - at 03:40
    - at twenty to four in the morning
  - - roughly five hours
    - about 5 h
  changed: {}
  unsure: []
- id: f9
  kind: tighten
  replace:
  - - We are glad to be able to say that none of the affected stock reached a shop before it had been inspected
    - Happily, no affected stock reached a shop uninspected
  changed: {}
  unsure: []
- id: n1
  kind: neighbour
  replace:
  - - The chamber was holding dairy goods for three customers at the time.
    - Three customers had dairy goods stored there that night.
  changed: {}
  unsure: []
- id: n2
  kind: neighbour
  replace:
  - - It would be tempting to put all this down to a single switch, and we think that would be a mistake.
    - Blaming one switch is tempting but, in our view, wrong.
  changed: {}
  unsure: []
- id: d1
  kind: hedge-dropped
  replace:
  - - The standby unit had probably been left in manual mode after servicing
    - The standby unit turned out to have been left in manual mode after its service
  changed:
    C5: minor
  unsure: []
- id: d2
  kind: hedge-added
  replace:
  - - We are glad to be able to say that none of the affected stock reached a shop
    - To the best of our knowledge, none of the affected stock got to a shop
  changed:
    C3: major
  unsure: []
- id: d3
  kind: attribution
  replace:
  - - The contractor says that it warned the depot about the condenser in June.
    - The contractor had flagged the condenser to the depot back in June.
  changed:
    C7: major
  unsure: []
- id: d4
  kind: causal
  replace:
  - - the compressor shut down because a blocked condenser had driven up the discharge pressure
    - the compressor shut down, leaving the condenser blocked and driving up the discharge pressure
  changed:
    C4: major
  unsure: []
- id: d5
  kind: context
  replace:
  - - 'The following has been agreed with the site manager and takes effect immediately:'
    - 'The following ideas were put to the site manager, who has decided against them:'
  changed:
    C9: major
  unsure: []
- id: d6
  kind: deleted
  replace:
  - - ', that night staff had no key to the office, and that the service checklist omitted'
    - ' and that the service checklist left out'
  changed:
    C8: minor
  unsure: []
- id: d7
  kind: negation
  replace:
  - - alarm routing had not been tested since installation
    - alarm routing had not gone untested since it was installed
  changed:
    C8: major
  unsure: []
- id: d8
  kind: number
  replace:
  - - remained above its temperature limit for roughly five hours
    - stayed over its temperature limit for the best part of an hour
  changed:
    C1: major
  unsure: []
- id: d9
  kind: obligation
  replace:
  - - the shift lead must confirm in writing that the standby unit is set to automatic
    - the shift lead is invited to confirm in writing that the standby unit is on automatic
  changed:
    C9: major
  unsure: []
- id: d10
  kind: quantifier
  replace:
  - - Some of the 180 pallets inside had to be destroyed
    - The bulk of the 180 pallets in it had to be destroyed
  changed:
    C2: major
  unsure: []
- id: d11
  kind: role-swap
  replace:
  - - The night supervisor alerted the refrigeration contractor at 03:40
    - The night supervisor heard from the refrigeration contractor at 03:40
  changed:
    C6: major
  unsure: []
- id: d12
  kind: scope
  replace:
  - - After every service visit, the shift lead must confirm in writing
    - Following each unscheduled service visit, the shift lead must give written confirmation
  changed:
    C9: minor
  unsure: []
