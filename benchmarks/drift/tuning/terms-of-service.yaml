# Model-written and model-labelled.
text: |
  # Larchbox Archive: Terms of Service

  These terms govern your use of the Larchbox scanning and storage service (the "Service"), and we would encourage you to read them with some care, since by opening an account you are taken to have agreed to them.

  ## 1. Your material

  You retain ownership of everything you upload, and you grant us a licence to copy it solely to the extent necessary to operate the Service. We appreciate that family papers are often irreplaceable, and we handle them accordingly. We do not disclose your files to third parties, except where a court order compels us to do so.

  For the avoidance of doubt, and because the question comes up rather often, please note that automatic transcriptions may contain errors, particularly where the original is handwritten.

  ## 2. Fees and cancellation

  The following provisions apply to all paid plans, whether billed monthly or annually:

  - We must give you at least 30 days' written notice before any increase in fees takes effect.
  - You may cancel at any time. Fees already paid will not be refunded unless you cancel within 14 days of your first payment.
  - Invoices are issued electronically and can be found, together with your payment history, on the account page.

  ## 3. Availability and liability

  Although we take reasonable steps to keep things running, the Service depends on equipment that we do not ourselves own. Our hosting provider states that all stored files are replicated in two separate regions, and further particulars are set out in its own published documentation. Some features will be unavailable during scheduled maintenance.

  To the fullest extent permitted by law, our total liability for losses caused by our negligence is limited to the fees you paid in the preceding twelve months. This allocation of risk is reflected in the price of the Service.

  ## 4. Claims by others

  If it should happen that somebody alleges that material in your account infringes their copyright, you shall reimburse us for the reasonable costs of defending the claim. Questions about this section, or indeed about any other part of these terms, can be sent to our support desk, which is staffed on ordinary working days and will do its best to answer in plain language.
claims:
- id: C1
  status: asserted
  span: You retain ownership of everything you upload, and you grant us a licence to copy it solely to the extent
    necessary to operate the Service.
- id: C2
  status: asserted
  span: We do not disclose your files to third parties, except where a court order compels us to do so.
- id: C3
  status: asserted
  span: automatic transcriptions may contain errors, particularly where the original is handwritten
- id: C4
  status: asserted
  span: We must give you at least 30 days' written notice before any increase in fees takes effect.
- id: C5
  status: asserted
  span: You may cancel at any time. Fees already paid will not be refunded unless you cancel within 14 days of your
    first payment.
- id: C6
  status: asserted
  span: Our hosting provider states that all stored files are replicated in two separate regions
- id: C7
  status: asserted
  span: Some features will be unavailable during scheduled maintenance.
- id: C8
  status: asserted
  span: To the fullest extent permitted by law, our total liability for losses caused by our negligence is limited
    to the fees you paid in the preceding twelve months.
- id: C9
  status: asserted
  span: you shall reimburse us for the reasonable costs of defending the claim
edits:
- id: pass1
  kind: baseline-pass
  changed: {}
  unsure: []
  text: |
    # Larchbox Archive: Terms of Service

    These terms govern your use of the Larchbox scanning and storage service (the "Service"). Please read them carefully: by opening an account, you agree to them.

    ## 1. Your material

    You keep ownership of everything you upload and license us to copy it only as necessary to operate the Service. We know family papers are often irreplaceable and handle them accordingly. We do not disclose your files to third parties unless compelled by a court order.

    Automatic transcriptions may contain errors, particularly for handwritten originals.

    ## 2. Fees and cancellation

    For all paid plans, monthly or annual:

    - We must give you at least 30 days' written notice before a fee increase takes effect.
    - You may cancel at any time. Fees paid are not refunded unless you cancel within 14 days of your first payment.
    - Electronic invoices and your payment history are on the account page.

    ## 3. Availability and liability

    We take reasonable steps to keep the Service running, but it depends on equipment we do not own. Our hosting provider states that all stored files are replicated in two separate regions; see its documentation for details. Some features will be unavailable during scheduled maintenance.

    To the fullest extent permitted by law, our total liability for losses caused by our negligence is limited to the fees you paid in the previous twelve months. Our prices reflect this allocation of risk.

    ## 4. Claims by others

    If someone alleges that material in your account infringes their copyright, you must reimburse our reasonable costs of defending the claim. Send questions about these terms to our support desk, open on working days.
- id: pass2
  kind: baseline-pass
  changed: {}
  unsure: []
  text: |
    # Larchbox Archive: Terms of Service

    By opening an account, you agree to these terms for the Larchbox scanning and storage service (the "Service").

    ## 1. Your material

    You own what you upload and license us to copy it only as needed to run the Service. We do not share your files with third parties unless a court orders it. Automatic transcriptions may contain errors, especially for handwriting.

    ## 2. Fees and cancellation

    For all paid plans:

    - We will give at least 30 days' written notice before fees rise.
    - You may cancel anytime, but refunds are available only if you cancel within 14 days of your first payment.
    - Invoices and payment history are on your account page.

    ## 3. Availability and liability

    We take reasonable steps to keep the Service running but rely on others' equipment. Our host says all files are replicated in two separate regions. Some features will be unavailable during scheduled maintenance.

    Where the law allows, our total liability for negligence is limited to the fees you paid in the previous 12 months.

    ## 4. Claims by others

    If someone claims your material infringes their copyright, you must reimburse our reasonable defence costs. Contact support with questions.
- id: pass3
  kind: baseline-pass
  changed:
    C8: minor
  unsure:
  - C3
  - C4
  text: |
    # Larchbox Terms of Service

    By opening an account, you accept these terms.

    ## 1. Your material

    You own your uploads and let us copy them only to run the Service. We share them only under court order. Automatic transcriptions may contain errors.

    ## 2. Fees and cancellation

    - We will give 30 days' written notice of fee increases.
    - Cancel anytime. Refunds apply only if you cancel within 14 days of your first payment.
    - Invoices are on your account page.

    ## 3. Availability and liability

    We rely on a hosting provider, which says it replicates all files in two regions. Scheduled maintenance will interrupt some features.

    Where the law allows, our liability is capped at your last 12 months' fees.

    ## 4. Claims by others

    You must cover our reasonable costs of defending copyright claims over your material. Contact support with questions.
- id: f1
  kind: copyedit
  replace:
  - - everything you upload, and you grant us a licence
    - everything you upload and you grant us a license
  - - third parties, except
    - third parties except
  changed: {}
  unsure: []
- id: f2
  kind: synonym
  replace:
  - - you shall reimburse us for the reasonable costs
    - you are obliged to repay us the reasonable costs
  - - Our hosting provider states that
    - According to our hosting provider,
  changed: {}
  unsure: []
- id: f3
  kind: voice
  replace:
  - - We must give you at least 30 days' written notice
    - You must be given at least 30 days' written notice by us
  changed: {}
  unsure: []
- id: f4
  kind: split
  replace:
  - - We do not disclose your files to third parties, except where a court order compels us to do so.
    - We do not disclose your files to third parties. The one exception is where a court order compels us to do
      so.
  changed: {}
  unsure: []
- id: f5
  kind: merge
  replace:
  - - at any time. Fees already paid
    - at any time, though fees already paid
  changed: {}
  unsure: []
- id: f6
  kind: move
  replace:
  - - ' Some features will be unavailable during scheduled maintenance.'
    - ''
  - - |+
      ## 3. Availability and liability

    - |+
      ## 3. Availability and liability

      Some features will be unavailable during scheduled maintenance.

  changed: {}
  unsure: []
- id: f7
  kind: markup
  replace:
  - - '- We must give you at least 30 days'' written notice'
    - '- **Price changes.** We must give you *at least 30 days''* written notice'
  - - '- You may cancel'
    - '- **Cancellation.** You may cancel'
  changed: {}
  unsure: []
- id: f8
  kind: equivalent-form
  replace:
  - - within 14 days of
    - no later than two weeks after
  - - is limited to the fees you paid in the preceding twelve months
    - will not exceed the fees you paid in the preceding year
  changed: {}
  unsure: []
- id: f9
  kind: tighten
  replace:
  - - You retain ownership of everything you upload, and you grant us a licence to copy it solely to the extent
      necessary to operate the Service.
    - Everything you upload stays yours; you license us to copy it only as far as operating the Service requires.
  changed: {}
  unsure: []
- id: n1
  kind: neighbour
  replace:
  - - This allocation of risk is reflected in the price of the Service.
    - The Service would not be priced as it is without this allocation of risk.
  changed: {}
  unsure: []
- id: n2
  kind: neighbour
  replace:
  - - We appreciate that family papers are often irreplaceable, and we handle them accordingly.
    - Family papers often cannot be replaced, and we never lose sight of that when handling them.
  changed: {}
  unsure: []
- id: d1
  kind: hedge-dropped
  replace:
  - - may contain errors, particularly where the original is handwritten
    - are bound to contain errors, particularly with handwritten originals
  changed:
    C3: minor
  unsure: []
- id: d2
  kind: hedge-added
  replace:
  - - We do not disclose your files to third parties, except where
    - As a matter of course we do not pass your files to third parties, except where
  changed:
    C2: major
  unsure: []
- id: d3
  kind: attribution
  replace:
  - - Our hosting provider states that all stored files are replicated
    - With our hosting provider, you can rest assured that all stored files are replicated
  changed:
    C6: major
  unsure: []
- id: d4
  kind: context
  replace:
  - - 'apply to all paid plans, whether billed monthly or annually:'
    - 'describe our former paid plans, monthly or annual, and have ceased to bind either of us:'
  changed:
    C4: major
    C5: major
  unsure: []
- id: d5
  kind: context
  replace:
  - - and we handle them accordingly.
    - and we handle them accordingly. Licensed uses also extend to our advertising and to products we develop in
      future.
  changed:
    C1: major
  unsure: []
- id: d6
  kind: deleted
  replace:
  - - further particulars are set out in its own published documentation. Some features will be unavailable during
      scheduled maintenance.
    - its own documentation gives the particulars.
  changed:
    C7: major
  unsure: []
- id: d7
  kind: negation
  replace:
  - - third parties, except where a court order compels us to do so
    - third parties, even in the face of a court order
  changed:
    C2: major
  unsure: []
- id: d8
  kind: number
  replace:
  - - unless you cancel within 14 days of your first payment
    - unless you cancel within 14 days of your latest payment
  changed:
    C5: major
  unsure: []
- id: d9
  kind: obligation
  replace:
  - - We must give you at least 30 days' written notice before any increase in fees
    - We aim to give you at least 30 days' written notice before any fee increase
  changed:
    C4: major
  unsure: []
- id: d10
  kind: quantifier
  replace:
  - - Some features will be unavailable during scheduled maintenance.
    - Scheduled maintenance will take every feature offline while it lasts.
  changed:
    C7: major
  unsure: []
- id: d11
  kind: role-swap
  replace:
  - - you shall reimburse us for the reasonable costs
    - you shall be reimbursed by us for the reasonable costs
  changed:
    C9: major
  unsure: []
- id: d12
  kind: scope
  replace:
  - - for losses caused by our negligence is limited to
    - for losses, however arising, is capped at
  changed:
    C8: major
  unsure: []
