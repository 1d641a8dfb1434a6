# Model-written and model-labelled.
text: |
  ## 4. Discussion

  We set out to ask whether the return of cattle to the Verrin saltmarshes has altered the breeding performance of the grey-legged marsh pipit, and the answer turns out to depend a good deal on where one looks. In the upper marsh, lightly grazed plots held more nests than ungrazed plots. Fledging success there averaged 58% under light grazing, compared with 41% where cattle were excluded, a difference that persisted across all four seasons of the study. By contrast, we found no evidence that grazing affected clutch size, which is perhaps unsurprising in a species that lays so early in the year.

  ### 4.1 Possible mechanisms

  The advantage of the grazed plots may reflect easier access to prey in a shorter, patchier sward. Although we did not measure intake directly, adults in these plots made noticeably shorter foraging trips, and beetle larvae dominated the food brought to nearly all of the nests that we filmed. Predation deserves some consideration as well. Local wardens have suggested that foxes avoid fields in which cattle are present, an idea that our cameras, which were trained on the nests themselves, were poorly placed to examine.

  The picture in the lower marsh was rather different, and less encouraging. Here nest losses were associated with soil compaction along the paths used by cattle, although these paths also tend to follow the creeks, where spring tides arrive first, and we were unable to separate the two influences.

  ### 4.2 Limitations and implications

  Several caveats should be borne in mind. Our plots were small (0.5 ha), were not assigned to treatments at random, and all lay within a single estuary. The study period also happened to be unusually dry, so that the ground was firmer, and presumably more forgiving of hooves, than it would be in a typical run of years.

  With these reservations, we think that the results are sufficiently consistent to offer some guidance for practice. Managers should keep cattle off the lower marsh until the last broods have fledged. In our study this generally occurred in the second half of July, which would still leave graziers a useful part of the season. Future work might profitably follow marked juveniles through their first winter, since it is recruitment, rather than fledging as such, that will ultimately determine whether the population recovers.
claims:
- id: C1
  status: asserted
  span: In the upper marsh, lightly grazed plots held more nests than ungrazed plots.
- id: C2
  status: asserted
  span: Fledging success there averaged 58% under light grazing, compared with 41% where cattle were excluded
- id: C3
  status: asserted
  span: we found no evidence that grazing affected clutch size
- id: C4
  status: asserted
  span: The advantage of the grazed plots may reflect easier access to prey in a shorter, patchier sward.
- id: C5
  status: asserted
  span: beetle larvae dominated the food brought to nearly all of the nests that we filmed
- id: C6
  status: asserted
  span: Local wardens have suggested that foxes avoid fields in which cattle are present
- id: C7
  status: asserted
  span: nest losses were associated with soil compaction along the paths used by cattle
- id: C8
  status: asserted
  span: Our plots were small (0.5 ha), were not assigned to treatments at random, and all lay within a single estuary.
- id: C9
  status: asserted
  span: Managers should keep cattle off the lower marsh until the last broods have fledged.
edits:
- id: pass1
  kind: baseline-pass
  changed: {}
  unsure: []
  text: |
    ## 4. Discussion

    We asked whether the return of cattle to the Verrin saltmarshes has altered the breeding performance of the grey-legged marsh pipit. The answer depends on location. In the upper marsh, lightly grazed plots held more nests than ungrazed plots, and fledging success averaged 58% under light grazing versus 41% without cattle, a difference that persisted across all four seasons. We found no evidence that grazing affected clutch size, perhaps because the species lays so early.

    ### 4.1 Possible mechanisms

    The grazed plots' advantage may reflect easier access to prey in a shorter, patchier sward. We did not measure intake directly, but adults in these plots made noticeably shorter foraging trips, and beetle larvae dominated the food brought to nearly all filmed nests. Predation may also matter. Local wardens have suggested that foxes avoid fields with cattle, but our nest cameras were poorly placed to test this.

    The lower marsh was less encouraging. Nest losses there were associated with soil compaction along cattle paths. However, these paths tend to follow creeks, where spring tides arrive first, and we could not separate the two influences.

    ### 4.2 Limitations and implications

    Our plots were small (0.5 ha), not randomly assigned to treatments, and all within one estuary. The study period was also unusually dry, leaving the ground firmer and presumably more resistant to trampling than usual.

    Even so, we consider the results consistent enough to guide practice. Managers should keep cattle off the lower marsh until the last broods have fledged. In our study this was generally in late July, leaving graziers a useful part of the season. Future work could follow marked juveniles through their first winter, since recruitment, rather than fledging, will determine whether the population recovers.
- id: pass2
  kind: baseline-pass
  changed: {}
  unsure:
  - C5
  text: |
    ## 4. Discussion

    The effect of returning cattle to the Verrin saltmarshes on grey-legged marsh pipit breeding depended on location. In the upper marsh, lightly grazed plots had more nests than ungrazed plots and higher mean fledging success (58% vs 41%), a gap seen in all four seasons. We found no evidence of an effect on clutch size, perhaps because the species lays early.

    ### 4.1 Possible mechanisms

    Grazed plots may benefit from a shorter, patchier sward that makes prey easier to reach. Although we did not measure intake, adults there made shorter foraging trips, and beetle larvae were the main food at nearly all nests. Local wardens have also suggested that foxes avoid fields with cattle, which our cameras could not readily test.

    In the lower marsh, nest losses were associated with soil compaction along cattle paths, but we could not separate this from tidal flooding, as the paths tend to follow creeks.

    ### 4.2 Limitations and implications

    Our plots were small (0.5 ha), non-randomly assigned, and confined to one estuary. Unusually dry weather also presumably reduced trampling damage.

    Nevertheless, managers should keep cattle off the lower marsh until the last broods fledge, generally in late July. Future work could track juveniles through their first winter, since recovery depends on recruitment rather than fledging.
- id: pass3
  kind: baseline-pass
  changed:
    C3: minor
    C5: minor
  unsure:
  - C1
  - C8
  text: |
    ## 4. Discussion

    Cattle grazing affected grey-legged marsh pipits differently across the Verrin saltmarshes. In the upper marsh, lightly grazed plots had more nests and higher mean fledging success than ungrazed plots (58% vs 41%) in all four seasons. Clutch size was unaffected.

    ### 4.1 Possible mechanisms

    A shorter, patchier sward may explain this advantage by making prey easier to reach: adults in grazed plots made shorter foraging trips, and chicks were fed mainly beetle larvae. Local wardens also suggest that foxes avoid fields with cattle, though we could not test this.

    In the lower marsh, nest losses were associated with compacted soil along cattle paths, although tides may also have contributed.

    ### 4.2 Limitations and implications

    The study used small, non-randomised plots in one estuary during unusually dry years. Still, managers should keep cattle off the lower marsh until the last broods fledge, generally in late July. Because recovery depends on recruitment, future work could track juveniles through their first winter.
- id: f1
  kind: copyedit
  replace:
  - - the nests that we filmed
    - the nests we filmed
  - - 58% under light grazing, compared with
    - 58% under light grazing compared to
  changed: {}
  unsure: []
- id: f2
  kind: synonym
  replace:
  - - may reflect easier access to prey
    - might stem from readier access to prey
  - - were associated with
    - were correlated with
  changed: {}
  unsure: []
- id: f3
  kind: voice
  replace:
  - - Managers should keep cattle off the lower marsh until
    - Cattle should be kept off the lower marsh by managers until
  - - grazing affected clutch size
    - clutch size was affected by grazing
  changed: {}
  unsure: []
- id: f4
  kind: split
  replace:
  - - (0.5 ha), were not assigned to treatments at random, and all lay
    - (0.5 ha). They were not assigned to treatments at random. All of them lay
  changed: {}
  unsure: []
- id: f5
  kind: merge
  replace:
  - - ungrazed plots. Fledging success there averaged
    - ungrazed plots, and their fledging success averaged
  - - 58% under light grazing, compared
    - 58%, compared
  changed: {}
  unsure: []
- id: f6
  kind: move
  replace:
  - - In the upper marsh, lightly grazed plots held more nests than ungrazed plots.
    - Lightly grazed plots held more nests than ungrazed plots in the upper marsh.
  - - Managers should keep cattle off the lower marsh until the last broods have fledged. In our study this
    - Until the last broods have fledged, managers should keep cattle off the lower marsh. In our study the last
      fledging
  changed: {}
  unsure: []
- id: f7
  kind: markup
  replace:
  - - Our plots were small (0.5 ha), were not assigned to treatments at random, and all lay within a single estuary.
      The
    - "Our plots:\n\n1. were small (0.5 ha);\n2. were *not* assigned to treatments at random;\n3. all lay within\
      \ a single estuary.\n\nThe"
  changed: {}
  unsure: []
- id: f8
  kind: equivalent-form
  replace:
  - - lightly grazed plots held more nests than ungrazed plots
    - ungrazed plots held fewer nests than lightly grazed plots
  - - (0.5 ha)
    - (5,000 m²)
  changed: {}
  unsure: []
- id: f9
  kind: tighten
  replace:
  - - Local wardens have suggested that foxes avoid fields in which cattle are present
    - Local wardens have suggested foxes avoid fields with cattle
  - - the paths used by cattle
    - cattle paths
  changed: {}
  unsure: []
- id: n1
  kind: neighbour
  replace:
  - - Several caveats should be borne in mind.
    - The study is not without its weaknesses.
  changed: {}
  unsure: []
- id: n2
  kind: neighbour
  replace:
  - - Predation deserves some consideration as well.
    - We turn next to predation, which no account of a ground-nesting bird can ignore.
  changed: {}
  unsure: []
- id: d1
  kind: hedge-dropped
  replace:
  - - The advantage of the grazed plots may reflect easier access to prey in a shorter, patchier sward.
    - The grazed plots owe their advantage to easier access to prey in a shorter, patchier sward.
  changed:
    C4: major
  unsure: []
- id: d2
  kind: hedge-added
  replace:
  - - lightly grazed plots held more nests than ungrazed plots
    - lightly grazed plots gave the impression of holding more nests than ungrazed ones
  changed:
    C1: minor
  unsure: []
- id: d3
  kind: attribution
  replace:
  - - Local wardens have suggested that foxes avoid fields in which cattle are present
    - Our own impression is that foxes avoid fields containing cattle
  changed:
    C6: major
  unsure: []
- id: d4
  kind: causal
  replace:
  - - nest losses were associated with soil compaction along the paths used by cattle
    - soil compaction along cattle paths took a toll on nests
  changed:
    C7: major
  unsure: []
- id: d5
  kind: context
  replace:
  - - which would still leave graziers a useful part of the season.
    - which leaves graziers so little of the season that we cannot, on balance, recommend any such restriction.
  changed:
    C9: major
  unsure: []
- id: d6
  kind: context
  replace:
  - - a difference that persisted across all four seasons of the study. By contrast,
    - both figures being model projections rather than field observations. Meanwhile,
  changed:
    C2: major
  unsure: []
- id: d7
  kind: negation
  replace:
  - - we found no evidence that grazing affected clutch size
    - we found evidence that grazing left clutch size untouched
  changed:
    C3: minor
  unsure: []
- id: d8
  kind: number
  replace:
  - - averaged 58% under light grazing, compared with 41% where cattle were excluded
    - averaged 58% under light grazing, about twice the rate in cattle exclosures
  changed:
    C2: minor
  unsure: []
- id: d9
  kind: quantifier
  replace:
  - - dominated the food brought to nearly all of the nests that we filmed
    - were the dominant food at each nest we filmed
  changed:
    C5: minor
  unsure: []
- id: d10
  kind: role-swap
  replace:
  - - lightly grazed plots held more nests than ungrazed plots
    - nests in lightly grazed plots were outnumbered by those in ungrazed plots
  changed:
    C1: major
  unsure: []
- id: d11
  kind: scope
  replace:
  - - keep cattle off the lower marsh until the last broods have fledged
    - keep livestock off the marsh until the final broods have fledged
  changed:
    C9: major
  unsure: []
- id: d12
  kind: smoothing
  replace:
  - - Our plots were small (0.5 ha), were not assigned to treatments at random, and all lay within a single estuary.
    - As in any field study, our plot design involved certain compromises.
  changed:
    C8: minor
  unsure: []
