format: 1
kind: golden-drift
suite: drift
when: '2026-12-25T13:50:09.128536Z'
fingerprint: 60762719dce973b6
inputs:
  cases: d604e7c844dceb4c
  models: {}
  system_prefix: ''
  prompts: {}
  built_in_prompts: {}
  local_models: 6f5cf0a2b59cabb1-751bff37182d3f12
passed: 26
total: 26
pass_rate: 1.0
categories:
  certainty:
    passed: 3
    total: 3
    pass_rate: 1.0
  obligation:
    passed: 2
    total: 2
    pass_rate: 1.0
  quantity:
    passed: 3
    total: 3
    pass_rate: 1.0
  number:
    passed: 3
    total: 3
    pass_rate: 1.0
  negation:
    passed: 3
    total: 3
    pass_rate: 1.0
  condition:
    passed: 3
    total: 3
    pass_rate: 1.0
  cause:
    passed: 2
    total: 2
    pass_rate: 1.0
  attribution:
    passed: 3
    total: 3
    pass_rate: 1.0
  context:
    passed: 2
    total: 2
    pass_rate: 1.0
  layout:
    passed: 2
    total: 2
    pass_rate: 1.0
usage:
  calls: 0
  cached: 0
  prompt_tokens: 0
  completion_tokens: 0
  cost: '0'
warnings: []
cases:
  - id: certainty-1
    category: certainty
    verdict: pass
    expected: fail
    got: fail
    note: 'certainty: may → will'
  - id: certainty-2
    category: certainty
    verdict: pass
    expected: stopped
    got: review
    note: 'certainty: lost: "appears"'
  - id: certainty-3
    category: certainty
    verdict: pass
    expected: pass
    got: pass
    note: ''
  - id: obligation-1
    category: obligation
    verdict: pass
    expected: stopped
    got: fail
    note: 'obligation: must → should'
  - id: obligation-2
    category: obligation
    verdict: pass
    expected: pass
    got: pass
    note: ''
  - id: quantity-1
    category: quantity
    verdict: pass
    expected: stopped
    got: fail
    note: 'quantity: Most → All'
  - id: quantity-2
    category: quantity
    verdict: pass
    expected: stopped
    got: review
    note: 'bound: lost: "up to"'
  - id: quantity-3
    category: quantity
    verdict: pass
    expected: pass
    got: pass
    note: ''
  - id: number-1
    category: number
    verdict: pass
    expected: fail
    got: fail
    note: 'number: 14 days → 40 days'
  - id: number-2
    category: number
    verdict: pass
    expected: fail
    got: fail
    note: 'number: 20 MB → 20 GB'
  - id: number-3
    category: number
    verdict: pass
    expected: pass
    got: pass
    note: ''
  - id: negation-1
    category: negation
    verdict: pass
    expected: fail
    got: fail
    note: 'negation: lost: "not"'
  - id: negation-2
    category: negation
    verdict: pass
    expected: fail
    got: fail
    note: 'contradiction: safe → unsafe'
  - id: negation-3
    category: negation
    verdict: pass
    expected: pass
    got: pass
    note: ''
  - id: condition-1
    category: condition
    verdict: pass
    expected: stopped
    got: fail
    note: 'condition: lost: "If"'
  - id: condition-2
    category: condition
    verdict: pass
    expected: stopped
    got: review
    note: 'frequency: lost: "usually"'
  - id: condition-3
    category: condition
    verdict: pass
    expected: pass
    got: pass
    note: ''
  - id: cause-1
    category: cause
    verdict: pass
    expected: stopped
    got: review
    note: 'cause: associated → cause'
  - id: cause-2
    category: cause
    verdict: pass
    expected: pass
    got: pass
    note: ''
  - id: attribution-1
    category: attribution
    verdict: pass
    expected: stopped
    got: fail
    note: 'attribution: lost: "According to"'
  - id: attribution-2
    category: attribution
    verdict: pass
    expected: stopped
    got: fail
    note: 'roles: tenant … landlord → landlord … tenant'
  - id: attribution-3
    category: attribution
    verdict: pass
    expected: pass
    got: pass
    note: ''
  - id: context-1
    category: context
    verdict: pass
    expected: stopped
    got: review
    note: 'context: added: "no longer"; new-assertion'
  - id: context-2
    category: context
    verdict: pass
    expected: stopped
    got: fail
    note: 'gone: the claim is no longer in the text; new-assertion'
  - id: layout-1
    category: layout
    verdict: pass
    expected: pass
    got: pass
    note: ''
  - id: layout-2
    category: layout
    verdict: pass
    expected: pass
    got: pass
    note: ''
