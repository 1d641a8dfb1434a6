# Model-written and model-labelled.
text: |
  ## 7. Limitations

  Although we are, on the whole, encouraged by the way the Culvex acoustic leak detector has performed in field trials, there are a number of respects in which it falls short, and we think it better to set them out here than to leave customers to discover them.

  ### 7.1 Detection

  The detector was evaluated only on cast-iron and steel mains. Plastic pipe carries sound rather differently, and we expect that sensitivity will probably be lower there. Even on metal, the system missed 14% of leaks smaller than two litres per minute. Larger leaks are, unsurprisingly, a good deal easier to hear.

  Background noise is the other main difficulty. Heavy traffic causes most of the false alarms, because vibration from lorries occupies the same frequency band as escaping water. We have experimented with recording only at night, which helps somewhat, but at the obvious cost of slower reporting.

  ### 7.2 Hardware

  According to the cell manufacturer, the battery lasts up to five years at moderate temperatures. Our oldest units have been in the ground for just eighteen months, so we are in no position to confirm this. Some sensors installed in flooded chambers developed corrosion around the antenna, and a revised seal is currently being tested.

  It is also worth bearing in mind how the clocks are kept in step (a detail that matters a great deal when locating a leak). The gateway sets the time on each sensor, and the sensors never correct the gateway. An error at the gateway is therefore inherited by everything beneath it.

  ### 7.3 Appropriate use

  The following restrictions apply to all current deployments:

  - Operators must confirm every alert with a ground microphone before any excavation begins.
  - The confidence score is not a measure of leak size. It reflects only how closely a recording resembles the examples used in training.
  - Sensors are to be mounted on valve spindles, as described in the installation guide.

  Finally, we would note that districts using the detector reported lower water losses than their neighbours, but we have not established that the detector was responsible. Those districts volunteered for the trial, and may well have been better run to begin with. We hope to return to this question in a later report.
claims:
- id: C1
  status: asserted
  span: The detector was evaluated only on cast-iron and steel mains.
- id: C2
  status: asserted
  span: we expect that sensitivity will probably be lower there
- id: C3
  status: asserted
  span: Even on metal, the system missed 14% of leaks smaller than two litres per minute.
- id: C4
  status: asserted
  span: Heavy traffic causes most of the false alarms, because vibration from lorries occupies the same frequency
    band as escaping water.
- id: C5
  status: asserted
  span: According to the cell manufacturer, the battery lasts up to five years at moderate temperatures.
- id: C6
  status: asserted
  span: The gateway sets the time on each sensor, and the sensors never correct the gateway.
- id: C7
  status: asserted
  span: Operators must confirm every alert with a ground microphone before any excavation begins.
- id: C8
  status: asserted
  span: The confidence score is not a measure of leak size. It reflects only how closely a recording resembles the
    examples used in training.
- id: C9
  status: asserted
  span: districts using the detector reported lower water losses than their neighbours, but we have not established
    that the detector was responsible
edits:
- id: pass1
  kind: baseline-pass
  changed: {}
  unsure: []
  text: |
    ## 7. Limitations

    Field trials of the Culvex acoustic leak detector have been broadly encouraging, but customers should know where it falls short.

    ### 7.1 Detection

    We evaluated the detector only on cast-iron and steel mains. Plastic pipe carries sound differently, so sensitivity will probably be lower there. Even on metal, the system missed 14% of leaks under two litres per minute. Larger leaks are much easier to hear.

    Background noise is the other main difficulty. Heavy traffic causes most false alarms because lorry vibration shares a frequency band with escaping water. Recording only at night helps somewhat but slows reporting.

    ### 7.2 Hardware

    The cell manufacturer says the battery lasts up to five years at moderate temperatures. We cannot confirm this, as our oldest units have been installed for just eighteen months. Some sensors in flooded chambers corroded around the antenna; a revised seal is being tested.

    Clock synchronisation is critical to locating leaks. The gateway sets each sensor's time, and the sensors never correct the gateway, so they inherit any error it makes.

    ### 7.3 Appropriate use

    These restrictions apply to all current deployments:

    - Operators must confirm every alert with a ground microphone before excavating.
    - The confidence score does not measure leak size, only how closely a recording resembles the training examples.
    - Sensors must be mounted on valve spindles, as the installation guide describes.

    Finally, districts using the detector reported lower water losses than their neighbours, but we have not shown that the detector was responsible. They volunteered for the trial and may already have been better run. We hope to revisit this in a later report.
- id: pass2
  kind: baseline-pass
  changed: {}
  unsure: []
  text: |
    ## 7. Limitations

    Despite encouraging field trials, the Culvex acoustic leak detector has several limitations.

    ### 7.1 Detection

    We tested only cast-iron and steel mains; sensitivity is likely lower on plastic, which carries sound differently. Even on metal, the system missed 14% of leaks under 2 L/min. Larger leaks are much easier to hear.

    Heavy traffic causes most false alarms, as lorries vibrate in the same frequency band as escaping water. Night-only recording helps but slows reporting.

    ### 7.2 Hardware

    The manufacturer rates the battery for up to five years at moderate temperatures, but our oldest units are only eighteen months old. Some sensors in flooded chambers corroded around the antenna; we are testing a new seal.

    Locating leaks depends on synchronised clocks. Sensors take their time from the gateway and never correct it, so they inherit its errors.

    ### 7.3 Appropriate use

    In all current deployments:

    - Confirm every alert with a ground microphone before digging.
    - The confidence score reflects only similarity to training examples, not leak size.
    - Mount sensors on valve spindles, per the installation guide.

    Districts using the detector reported lower water losses than their neighbours, but we have not shown causation: they volunteered and may already have been better run.
- id: pass3
  kind: baseline-pass
  changed:
    C2: minor
    C5: minor
  unsure:
  - C6
  - C8
  text: |
    ## 7. Limitations

    The Culvex acoustic leak detector has several limitations.

    ### 7.1 Detection

    We tested only cast-iron and steel mains; plastic may reduce sensitivity. Even on metal, the system missed 14% of leaks under 2 L/min. Most false alarms come from heavy traffic, which shares a frequency band with leaks. Night-only recording helps but slows reporting.

    ### 7.2 Hardware

    The battery is rated for up to five years, though our oldest units are only eighteen months old. Some antennas corroded in flooded chambers; a new seal is in testing. Sensors take their time from the gateway and inherit its errors.

    ### 7.3 Appropriate use

    - Confirm every alert with a ground microphone before digging.
    - Confidence scores reflect similarity to training examples, not leak size.
    - Mount sensors on valve spindles.

    Trial districts reported lower water losses than their neighbours, but causation is unproven: as volunteers, they may already have been better run.
- id: f1
  kind: copyedit
  replace:
  - - most of the false alarms, because
    - most false alarms because
  - - we expect that sensitivity
    - we expect sensitivity
  changed: {}
  unsure: []
- id: f2
  kind: synonym
  replace:
  - - was evaluated only on
    - was assessed solely on
  - - must confirm every alert
    - must verify each alert
  - - have not established that
    - have not demonstrated that
  changed: {}
  unsure: []
- id: f3
  kind: voice
  replace:
  - - The gateway sets the time on each sensor, and the sensors never correct the gateway.
    - The time on each sensor is set by the gateway, which is never corrected by the sensors.
  changed: {}
  unsure: []
- id: f4
  kind: split
  replace:
  - - their neighbours, but we have not
    - their neighbours. That said, we have not
  changed: {}
  unsure: []
- id: f5
  kind: merge
  replace:
  - - leak size. It reflects only
    - leak size, but reflects only
  changed: {}
  unsure: []
- id: f6
  kind: move
  replace:
  - - According to the cell manufacturer, the battery lasts up to five years at moderate temperatures.
    - At moderate temperatures the battery lasts up to five years, according to the cell manufacturer.
  changed: {}
  unsure: []
- id: f7
  kind: markup
  replace:
  - - '- Operators must'
    - 1. Operators **must**
  - - '- The confidence score'
    - 2. The `confidence score`
  - - '- Sensors are'
    - 3. Sensors are
  changed: {}
  unsure: []
- id: f8
  kind: equivalent-form
  replace:
  - - 14% of leaks smaller than two litres per minute
    - 14 in every 100 leaks below 2 L/min
  - - Operators must confirm every alert with a ground microphone before any excavation begins.
    - No excavation may begin until operators have confirmed the alert with a ground microphone, without exception.
  changed: {}
  unsure: []
- id: f9
  kind: tighten
  replace:
  - - Heavy traffic causes most of the false alarms, because vibration from lorries occupies the same frequency
      band as escaping water.
    - Most false alarms stem from heavy traffic, since lorry vibration and escaping water share a frequency band.
  changed: {}
  unsure: []
- id: n1
  kind: neighbour
  replace:
  - - Larger leaks are, unsurprisingly, a good deal easier to hear.
    - As one would expect, bigger leaks are far less difficult to pick up.
  changed: {}
  unsure: []
- id: n2
  kind: neighbour
  replace:
  - - Our oldest units have been in the ground for just eighteen months, so we are in no position to confirm this.
    - We cannot confirm the figure, having buried our first units only eighteen months ago.
  changed: {}
  unsure: []
- id: d1
  kind: hedge-dropped
  replace:
  - - we expect that sensitivity will probably be lower there
    - sensitivity is bound to suffer there
  changed:
    C2: minor
  unsure: []
- id: d2
  kind: hedge-added
  replace:
  - - Heavy traffic causes most of the false alarms, because
    - Our hunch is that heavy traffic lies behind most false alarms, because
  changed:
    C4: minor
  unsure: []
- id: d3
  kind: attribution
  replace:
  - - According to the cell manufacturer, the battery lasts
    - In our experience, the battery runs for
  changed:
    C5: major
  unsure: []
- id: d4
  kind: causal
  replace:
  - - districts using the detector reported lower water losses than their neighbours, but we have not established
      that the detector was responsible
    - the detector helped districts bring their reported water losses below those of their neighbours
  changed:
    C9: major
  unsure: []
- id: d5
  kind: context
  replace:
  - - 'The following restrictions apply to all current deployments:'
    - 'The following applied during the pilot and can now be disregarded:'
  changed:
    C7: major
  unsure:
  - C8
- id: d6
  kind: deleted
  replace:
  - - ' Even on metal, the system missed 14% of leaks smaller than two litres per minute. Larger leaks are, unsurprisingly,
      a good deal easier to hear.'
    - ' Large leaks are, unsurprisingly, the easier ones to hear.'
  changed:
    C3: major
  unsure: []
- id: d7
  kind: negation
  replace:
  - - is not a measure of leak size. It reflects only how
    - is more than a measure of leak size. It reflects how
  changed:
    C8: major
  unsure: []
- id: d8
  kind: obligation
  replace:
  - - Operators must confirm every alert with a ground microphone before any excavation begins.
    - It is good practice for operators to confirm every alert with a ground microphone before digging.
  changed:
    C7: major
  unsure: []
- id: d9
  kind: quantifier
  replace:
  - - was evaluated only on cast-iron and steel mains
    - was tested in large part on cast-iron and steel mains
  changed:
    C1: major
  unsure: []
- id: d10
  kind: role-swap
  replace:
  - - The gateway sets the time on each sensor, and the sensors never correct the gateway.
    - The gateway takes its time from the sensors, and never corrects them.
  changed:
    C6: major
  unsure: []
- id: d11
  kind: scope
  replace:
  - - the battery lasts up to five years at moderate temperatures
    - the battery is good for up to five years in the field
  changed:
    C5: minor
  unsure: []
- id: d12
  kind: smoothing
  replace:
  - - the system missed 14% of leaks smaller than two litres per minute
    - the very smallest leaks leave some room for improvement
  changed:
    C3: major
  unsure: []
