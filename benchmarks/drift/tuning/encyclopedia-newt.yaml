# Model-written and model-labelled.
text: |
  ## Causes of decline

  The reasons for the decline of the ashen marsh newt, which was once abundant throughout the Orrel lowlands, have been debated for several decades and remain a matter of some controversy. Counts at long-term monitoring ponds fell by nearly 60% between 1985 and 2010. Earlier records exist, but they were for the most part kept by amateurs and are difficult to compare.

  ### Road salt

  The explanation that has received the most attention concerns the salt spread on roads in winter. A 2004 survey of 140 ponds found that higher salinity was associated with lower hatching success. Its authors suggested that salt might damage the jelly coat that surrounds the eggs, although they did not test this directly. The survey was widely reported at the time, and prompted a number of local campaigns.

  Subsequent work has complicated the picture considerably. A laboratory study published in 2011 detected no effect of salt on hatching, except at concentrations rarely seen in the wild. Critics of that study have argued that its animals came from an unusually tolerant coastal population. The colony has since been dispersed, so the matter is not easily settled.

  ### Introduced fish

  A second line of research points instead to the striped perchlet, a small fish that was released by anglers (apparently as bait) during the 1970s. In enclosure experiments, the presence of perchlets caused newt larvae to feed less and to grow more slowly. The relationship is not entirely one-sided, however. Perchlets prey on newt larvae, while adult newts eat the eggs of the perchlet. Removal of the fish has been tried at a range of sites, generally by draining the pond in late summer, and newt numbers recovered at only a few of them.

  ### Current assessment

  Reviews of the literature have tended to stress how little the various studies have in common, whether in their methods, their duration or the kinds of pond that they sampled. Among the points generally accepted are the following:

  - Neither salt nor fish can account for the losses in upland ponds, where both are absent.
  - Monitoring has been patchy, particularly on private land.

  A coordinated regional survey has been proposed on more than one occasion, but has yet to attract funding.
claims:
- id: C1
  status: asserted
  span: Counts at long-term monitoring ponds fell by nearly 60% between 1985 and 2010.
- id: C2
  status: asserted
  span: A 2004 survey of 140 ponds found that higher salinity was associated with lower hatching success.
- id: C3
  status: asserted
  span: Its authors suggested that salt might damage the jelly coat that surrounds the eggs, although they did not
    test this directly.
- id: C4
  status: asserted
  span: A laboratory study published in 2011 detected no effect of salt on hatching, except at concentrations rarely
    seen in the wild.
- id: C5
  status: asserted
  span: Critics of that study have argued that its animals came from an unusually tolerant coastal population.
- id: C6
  status: asserted
  span: In enclosure experiments, the presence of perchlets caused newt larvae to feed less and to grow more slowly.
- id: C7
  status: asserted
  span: The relationship is not entirely one-sided, however. Perchlets prey on newt larvae, while adult newts eat
    the eggs of the perchlet.
- id: C8
  status: asserted
  span: newt numbers recovered at only a few of them
- id: C9
  status: asserted
  span: Neither salt nor fish can account for the losses in upland ponds, where both are absent.
edits:
- id: pass1
  kind: baseline-pass
  changed: {}
  unsure: []
  text: |
    ## Causes of decline

    Why the ashen marsh newt, once abundant in the Orrel lowlands, has declined has been debated for decades. Counts at long-term monitoring ponds fell by nearly 60% from 1985 to 2010. Earlier records, mostly kept by amateurs, are hard to compare.

    ### Road salt

    Winter road salt has received the most attention. A 2004 survey of 140 ponds linked higher salinity to lower hatching success. Its authors suggested that salt might damage the eggs' jelly coat but did not test this directly. The widely reported survey prompted several local campaigns.

    Later work complicated the picture. A 2011 laboratory study found no effect of salt on hatching except at concentrations rarely seen in the wild. Critics have argued that its animals came from an unusually tolerant coastal population, but the colony has since been dispersed, making this hard to settle.

    ### Introduced fish

    Other research points to the striped perchlet, a small fish released by anglers in the 1970s, apparently as bait. In enclosure experiments, perchlets caused newt larvae to feed less and grow more slowly. The relationship is not wholly one-sided: perchlets prey on newt larvae, while adult newts eat perchlet eggs. The fish have been removed from various sites, usually by late-summer draining, but newts recovered at only a few.

    ### Current assessment

    Reviews tend to stress how much the studies differ in method, duration and pond type. It is generally accepted that:

    - Neither salt nor fish can explain losses in upland ponds, where both are absent.
    - Monitoring has been patchy, particularly on private land.

    A coordinated regional survey has been proposed more than once but remains unfunded.
- id: pass2
  kind: baseline-pass
  changed: {}
  unsure:
  - C8
  text: |
    ## Causes of decline

    The decline of the ashen marsh newt, once abundant in the Orrel lowlands, has long been debated. Counts at long-term monitoring ponds fell nearly 60% from 1985 to 2010; earlier records are hard to compare.

    ### Road salt

    Road salt is the most discussed explanation. A 2004 survey of 140 ponds linked higher salinity to poorer hatching. Its authors proposed, but did not directly test, that salt might damage the eggs' jelly coat. The survey prompted local campaigns.

    However, a 2011 laboratory study found that salt affected hatching only at concentrations rare in the wild. Critics argue that it used an unusually tolerant coastal population, a point hard to check now that the colony is dispersed.

    ### Introduced fish

    Other research blames the striped perchlet, released by anglers in the 1970s. In enclosure experiments, perchlets reduced larval feeding and growth. Predation runs both ways: perchlets eat newt larvae, and adult newts eat perchlet eggs. Removing the fish, usually by draining ponds, restored newts at only a few sites.

    ### Current assessment

    Reviews stress that the studies differ in method, duration and pond type. It is generally accepted that neither salt nor fish explains losses in upland ponds, which have neither, and that monitoring is patchy, especially on private land. A proposed regional survey remains unfunded.
- id: pass3
  kind: baseline-pass
  changed:
    C3: minor
  unsure:
  - C8
  text: |
    ## Causes of decline

    The ashen marsh newt was once abundant in the Orrel lowlands, but monitored counts fell nearly 60% from 1985 to 2010. The cause is disputed.

    ### Road salt

    A 2004 survey of 140 ponds linked higher salinity to poorer hatching, possibly through damage to the eggs' jelly coat. A 2011 laboratory study found effects only at concentrations rare in the wild, though critics say it used an unusually tolerant coastal population.

    ### Introduced fish

    Anglers released the striped perchlet in the 1970s. In enclosure experiments, it reduced larval feeding and growth. Perchlets eat newt larvae, while adult newts eat perchlet eggs. Removing the fish has rarely restored newt numbers.

    ### Current assessment

    Studies differ in method, duration and pond type, and monitoring is patchy. Neither salt nor fish explains losses in upland ponds, which lack both. A proposed regional survey remains unfunded.
- id: f1
  kind: copyedit
  replace:
  - - the jelly coat that surrounds the eggs
    - the jelly coat surrounding the eggs
  - - feed less and to grow
    - feed less and grow
  changed: {}
  unsure: []
- id: f2
  kind: synonym
  replace:
  - - fell by nearly 60%
    - dropped by almost 60%
  - - have argued that its animals came from an unusually
    - have contended that its animals were drawn from an atypically
  changed: {}
  unsure: []
- id: f3
  kind: voice
  replace:
  - - Neither salt nor fish can account for the losses in upland ponds, where both are absent.
    - The losses in upland ponds, where salt and fish are both absent, cannot be accounted for by either.
  changed: {}
  unsure: []
- id: f4
  kind: split
  replace:
  - - the eggs, although they did not
    - the eggs. They did not, however,
  changed: {}
  unsure: []
- id: f5
  kind: merge
  replace:
  - - one-sided, however. Perchlets prey
    - one-sided, however, since perchlets prey
  changed: {}
  unsure: []
- id: f6
  kind: move
  replace:
  - - "- Monitoring has been patchy, particularly on private land.\n"
    - ''
  - - '- Neither salt'
    - "- Monitoring has been patchy, particularly on private land.\n- Neither salt"
  - - In enclosure experiments, the presence
    - The presence
  - - grow more slowly.
    - grow more slowly in enclosure experiments.
  changed: {}
  unsure: []
- id: f7
  kind: markup
  replace:
  - - higher salinity was
    - higher [salinity](Salinity) was
  - - the jelly coat
    - the *jelly coat*
  - - '### Road salt'
    - '**Road salt**'
  changed: {}
  unsure: []
- id: f8
  kind: equivalent-form
  replace:
  - - 60% between 1985 and 2010
    - three-fifths over the period 1985–2010
  - - detected no effect of salt on hatching, except at
    - detected an effect of salt on hatching only at
  changed: {}
  unsure: []
- id: f9
  kind: tighten
  replace:
  - - the presence of perchlets caused newt larvae to feed less and to grow more slowly
    - perchlets' presence curbed the feeding and growth of newt larvae
  changed: {}
  unsure: []
- id: n1
  kind: neighbour
  replace:
  - - The survey was widely reported at the time, and prompted a number of local campaigns.
    - Several local campaigns were sparked by the survey, which drew wide coverage.
  changed: {}
  unsure: []
- id: n2
  kind: neighbour
  replace:
  - - Subsequent work has complicated the picture considerably.
    - Later research, however, has made matters much less straightforward.
  changed: {}
  unsure: []
- id: d1
  kind: hedge-dropped
  replace:
  - - Its authors suggested that salt might damage the jelly coat that surrounds the eggs, although they did not
      test this directly.
    - Its authors traced the effect to salt damage in the jelly coat around the eggs.
  changed:
    C3: major
  unsure: []
- id: d2
  kind: hedge-added
  replace:
  - - Neither salt nor fish can account for the losses
    - On the face of it, neither salt nor fish looks able to explain the losses
  changed:
    C9: minor
  unsure: []
- id: d3
  kind: attribution
  replace:
  - - Critics of that study have argued that its animals came
    - The authors of that study have conceded that its animals came
  changed:
    C5: major
  unsure: []
- id: d4
  kind: causal
  replace:
  - - higher salinity was associated with lower hatching success
    - saltier water depressed hatching success
  changed:
    C2: major
  unsure: []
- id: d5
  kind: context
  replace:
  - - 'Among the points generally accepted are the following:'
    - 'Among the assumptions that these reviews have overturned are the following:'
  changed:
    C9: major
  unsure: []
- id: d6
  kind: context
  replace:
  - - The relationship is not entirely
    - Those results were later withdrawn, the enclosures having been mislabelled. The relationship is not entirely
  changed:
    C6: major
  unsure: []
- id: d7
  kind: negation
  replace:
  - - and newt numbers recovered at only a few of them
    - and newt numbers rebounded at all but a few of them
  changed:
    C8: major
  unsure: []
- id: d8
  kind: number
  replace:
  - - fell by nearly 60% between
    - dropped by upwards of 60% between
  changed:
    C1: minor
  unsure: []
- id: d9
  kind: quantifier
  replace:
  - - at concentrations rarely seen in the wild
    - at concentrations unknown in nature
  changed:
    C4: major
  unsure: []
- id: d10
  kind: role-swap
  replace:
  - - Perchlets prey on newt larvae, while adult newts eat the eggs of the perchlet.
    - Perchlets fall prey to newt larvae, while adult newts feed on perchlet eggs.
  changed:
    C7: major
  unsure: []
- id: d11
  kind: scope
  replace:
  - - In enclosure experiments, the presence of perchlets caused newt larvae to feed less and to grow
    - Wherever the two meet, perchlets cause newt larvae to feed less and grow
  changed:
    C6: minor
  unsure: []
- id: d12
  kind: smoothing
  replace:
  - - detected no effect of salt on hatching, except at concentrations rarely seen in the wild
    - offered a more nuanced account of how salt concentration bears on hatching
  changed:
    C4: major
  unsure: []
