title: Destroying Oblivion Ring in response
question: Oblivion Ring is destroyed while its first ability is on the stack. What happens to the target?
answer: >-
  It is exiled for good. The Ring's second ability resolves first and has nothing to return. Then the first ability
  exiles the target.
rules: ["113.7a", "607.2a"]
request:
  state:
    players:
      - id: alice
        hand: [Oblivion Ring]
        battlefield: [3 Plains]
      - id: bob
        hand: [Disenchant]
        battlefield: [2 Plains, Serra Angel]
  actions:
    - { type: cast, card: Oblivion Ring }
    - { type: resolve, count: 1 }
    - { type: cast, card: Disenchant, targets: [Oblivion Ring] }
expect:
  players:
    bob: { exile: [Serra Angel] }
    alice: { graveyard: [Oblivion Ring] }
