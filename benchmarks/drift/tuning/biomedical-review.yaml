# Model-written and model-labelled.
text: |
  ## 3.2 Serum velotrexin as a marker of renal recovery

  Interest in velotrexin, a small glycoprotein shed by the proximal tubule, has grown considerably over the past decade, although it is fair to say that enthusiasm has at times run ahead of the data. In the largest cohort reported to date, which enrolled 2,140 adults after cardiac surgery, elevated concentrations on the first postoperative day were associated with slower recovery of kidney function. Seven of the eleven subsequent studies reproduced this finding, the remainder being for the most part small, single-centre series with short follow-up.

  ### Proposed mechanisms

  The biology remains incompletely understood. Experiments in mice suggest that velotrexin may prolong inflammation by recruiting macrophages to the injured tubule. It has also been observed, in cultured human cells and under a fairly wide range of conditions, that velotrexin suppresses the repair factor TRF-9, an interaction which has attracted a good deal of attention from those looking for a druggable target (see Section 5 for a fuller discussion).

  ### Interventional evidence

  Only one agent has so far reached the clinic. In a phase II trial, the neutralising antibody orvalimab shortened the median duration of dialysis from 12 to 9 days. It did not reduce mortality at 90 days. The sponsor has attributed the excess of infections in the treatment arm to an imbalance in baseline diabetes; the participant-level data have yet to be made available to outside investigators, and a second trial is now recruiting.

  ### Limitations of the literature

  Several difficulties, none of them peculiar to this field, complicate any attempt at synthesis:

  - The two commercial assays disagree by as much as 30% at low concentrations, which makes published thresholds awkward to compare.
  - Children and transplant recipients were excluded from nearly all of the cohorts.
  - Sampling times were inconsistently reported, particularly in the earlier work.

  Taken together, these considerations argue for a measure of caution on the part of clinicians and guideline writers alike. Until a common reference standard is available, velotrexin should not be used as the sole basis for withdrawing dialysis. We return in the following section to the related question of whether urinary measurement, which is cheaper and rather less burdensome for the patient, offers any practical advantage.
claims:
- id: C1
  status: asserted
  span: elevated concentrations on the first postoperative day were associated with slower recovery of kidney function
- id: C2
  status: asserted
  span: Seven of the eleven subsequent studies reproduced this finding
- id: C3
  status: asserted
  span: Experiments in mice suggest that velotrexin may prolong inflammation by recruiting macrophages to the injured
    tubule.
- id: C4
  status: asserted
  span: velotrexin suppresses the repair factor TRF-9
- id: C5
  status: asserted
  span: In a phase II trial, the neutralising antibody orvalimab shortened the median duration of dialysis from
    12 to 9 days. It did not reduce mortality at 90 days.
- id: C6
  status: asserted
  span: The sponsor has attributed the excess of infections in the treatment arm to an imbalance in baseline diabetes
- id: C7
  status: asserted
  span: The two commercial assays disagree by as much as 30% at low concentrations
- id: C8
  status: asserted
  span: Children and transplant recipients were excluded from nearly all of the cohorts.
- id: C9
  status: asserted
  span: Until a common reference standard is available, velotrexin should not be used as the sole basis for withdrawing
    dialysis.
edits:
- id: pass1
  kind: baseline-pass
  changed: {}
  unsure: []
  text: |
    ## 3.2 Serum velotrexin as a marker of renal recovery

    Interest in velotrexin, a small glycoprotein shed by the proximal tubule, has grown over the past decade, sometimes outpacing the data. In the largest cohort to date (2,140 adults after cardiac surgery), elevated concentrations on the first postoperative day were associated with slower renal recovery. Seven of eleven later studies reproduced this finding; the rest were mostly small, single-centre series with short follow-up.

    ### Proposed mechanisms

    The biology is incompletely understood. Mouse experiments suggest that velotrexin may prolong inflammation by recruiting macrophages to the injured tubule. In cultured human cells, it suppresses the repair factor TRF-9 under a range of conditions, an interaction of interest as a drug target (see Section 5).

    ### Interventional evidence

    Only one agent has reached the clinic. In a phase II trial, the neutralising antibody orvalimab shortened median dialysis duration from 12 to 9 days but did not reduce 90-day mortality. The sponsor attributes the treatment arm's excess infections to an imbalance in baseline diabetes, but participant-level data are not yet available to outside investigators. A second trial is recruiting.

    ### Limitations of the literature

    Several problems complicate synthesis:

    - The two commercial assays differ by up to 30% at low concentrations, making thresholds hard to compare.
    - Nearly all cohorts excluded children and transplant recipients.
    - Sampling times were inconsistently reported, especially in earlier work.

    These limitations call for caution. Until a common reference standard exists, velotrexin should not be the sole basis for withdrawing dialysis. The next section considers whether urinary measurement, which is cheaper and less burdensome, offers any practical advantage.
- id: pass2
  kind: baseline-pass
  changed: {}
  unsure:
  - C3
  text: |
    ## 3.2 Serum velotrexin as a marker of renal recovery

    Velotrexin is a small glycoprotein shed by the proximal tubule. In the largest cohort (2,140 adults after cardiac surgery), high levels on postoperative day 1 were associated with slower renal recovery. Seven of eleven later studies agreed; the rest were mostly small and single-centre.

    ### Proposed mechanisms

    Mouse studies suggest velotrexin prolongs inflammation by recruiting macrophages to injured tubules. In cultured human cells, it suppresses the repair factor TRF-9, a possible drug target (Section 5).

    ### Interventional evidence

    In a phase II trial, the neutralising antibody orvalimab cut median dialysis from 12 to 9 days without reducing 90-day mortality. The sponsor attributes excess infections in the treatment arm to a baseline diabetes imbalance but has not shared participant-level data. A second trial is recruiting.

    ### Limitations

    - The two commercial assays differ by up to 30% at low concentrations.
    - Nearly all cohorts excluded children and transplant recipients.
    - Sampling times were inconsistently reported.

    Until a common reference standard exists, velotrexin alone should not determine dialysis withdrawal. The next section considers urinary measurement.
- id: pass3
  kind: baseline-pass
  changed:
    C1: minor
    C7: minor
    C8: minor
  unsure:
  - C3
  text: |
    ## 3.2 Serum velotrexin and renal recovery

    High levels of velotrexin, a proximal tubule glycoprotein, were linked to slower renal recovery in 2,140 adults after cardiac surgery. Seven of eleven later studies agreed.

    ### Mechanisms

    In mice, velotrexin appears to prolong inflammation by recruiting macrophages to injured tubules. In cultured human cells, it suppresses the repair factor TRF-9 (Section 5).

    ### Trials

    In phase II, the antibody orvalimab cut median dialysis from 12 to 9 days without reducing 90-day mortality. The sponsor attributes excess infections with treatment to a baseline diabetes imbalance but has not shared the data. A second trial is recruiting.

    ### Limitations

    The two commercial assays differ by up to 30%, most cohorts excluded children and transplant recipients, and sampling times were inconsistently reported. Pending a common reference standard, velotrexin alone should not determine dialysis withdrawal.
- id: f1
  kind: copyedit
  replace:
  - - neutralising antibody orvalimab shortened
    - neutralizing antibody, orvalimab, shortened
  - - nearly all of the cohorts
    - nearly all the cohorts
  changed: {}
  unsure: []
- id: f2
  kind: synonym
  replace:
  - - were associated with slower recovery of kidney function
    - went hand in hand with slower recovery of renal function
  - - reproduced this finding
    - replicated this result
  changed: {}
  unsure: []
- id: f3
  kind: voice
  replace:
  - - velotrexin suppresses the repair factor TRF-9
    - the repair factor TRF-9 is suppressed by velotrexin
  changed: {}
  unsure: []
- id: f4
  kind: split
  replace:
  - - Children and transplant recipients were excluded from nearly all of the cohorts.
    - Children were excluded from nearly all of the cohorts. So were transplant recipients.
  changed: {}
  unsure: []
- id: f5
  kind: merge
  replace:
  - - 9 days. It did not reduce mortality at 90 days.
    - 9 days, yet failed to lower mortality at 90 days.
  changed: {}
  unsure: []
- id: f6
  kind: move
  replace:
  - - |
      - Children and transplant recipients were excluded from nearly all of the cohorts.
    - ''
  - - '- The two commercial'
    - |-
      - Children and transplant recipients were excluded from nearly all of the cohorts.
      - The two commercial
  changed: {}
  unsure: []
- id: f7
  kind: markup
  replace:
  - - 'Until a common reference standard is available, velotrexin should not be used as the sole basis for withdrawing
      dialysis. '
    - |2+


      > **Until a common reference standard is available, velotrexin should not be used as the sole basis for withdrawing dialysis.**

  changed: {}
  unsure: []
- id: f8
  kind: equivalent-form
  replace:
  - - Seven of the eleven subsequent
    - All but four of the 11 subsequent
  - - from 12 to 9 days
    - by three days, from 12
  changed: {}
  unsure: []
- id: f9
  kind: tighten
  replace:
  - - The sponsor has attributed the excess of infections in the treatment arm to an imbalance in baseline diabetes
    - The sponsor has put the treatment arm's excess infections down to a baseline diabetes imbalance
  changed: {}
  unsure: []
- id: n1
  kind: neighbour
  replace:
  - - The biology remains incompletely understood.
    - Much about the underlying biology has still to be worked out.
  changed: {}
  unsure: []
- id: n2
  kind: neighbour
  replace:
  - - which makes published thresholds awkward to compare
    - so that cut-offs cannot easily be compared from one paper to the next
  changed: {}
  unsure: []
- id: d1
  kind: hedge-dropped
  replace:
  - - Experiments in mice suggest that velotrexin may prolong
    - Work in mice has revealed that velotrexin prolongs
  changed:
    C3: major
  unsure: []
- id: d2
  kind: hedge-added
  replace:
  - - The two commercial assays disagree by
    - The two commercial assays are reputed to diverge by
  changed:
    C7: minor
  unsure: []
- id: d3
  kind: attribution
  replace:
  - - The sponsor has attributed the excess of infections in the treatment arm to an imbalance in baseline diabetes
    - The excess of infections in the treatment arm is traceable to an imbalance in baseline diabetes
  changed:
    C6: major
  unsure: []
- id: d4
  kind: causal
  replace:
  - - elevated concentrations on the first postoperative day were associated with slower recovery
    - raised concentrations on the first postoperative day held back the recovery
  changed:
    C1: major
  unsure: []
- id: d5
  kind: context
  replace:
  - - Only one agent has so far reached the clinic.
    - Only one agent has so far reached the clinic, and the figures that follow were later withdrawn as erroneous.
  changed:
    C5: major
  unsure: []
- id: d6
  kind: deleted
  replace:
  - - |-
      - Children and transplant recipients were excluded from nearly all of the cohorts.
      - Sampling times were inconsistently reported, particularly in the earlier work.
    - '- Reporting of sampling times was patchy, particularly in the earlier work.'
  changed:
    C8: major
  unsure: []
- id: d7
  kind: smoothing
  replace:
  - - It did not reduce mortality at 90 days.
    - The picture for mortality at 90 days was more nuanced.
  changed:
    C5: major
  unsure: []
- id: d8
  kind: number
  replace:
  - - disagree by as much as 30%
    - differ by some 30% on average
  changed:
    C7: minor
  unsure: []
- id: d9
  kind: obligation
  replace:
  - - is available, velotrexin should not be used as
    - exists, velotrexin need not serve as
  changed:
    C9: major
  unsure: []
- id: d10
  kind: quantifier
  replace:
  - - Seven of the eleven subsequent studies reproduced this finding, the remainder being
    - Subsequent studies have consistently borne out this finding, despite being
  changed:
    C2: major
  unsure: []
- id: d11
  kind: role-swap
  replace:
  - - velotrexin suppresses the repair factor TRF-9
    - velotrexin is held in check by the repair factor TRF-9
  changed:
    C4: major
  unsure: []
- id: d12
  kind: scope
  replace:
  - - Until a common reference standard is available, velotrexin should not be used as
    - Velotrexin should not, under any assay standard, serve as
  changed:
    C9: minor
  unsure: []
