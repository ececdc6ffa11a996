title: Quest for Pure Flame and a creature cast later
question: Alice uses Quest for Pure Flame and only then casts Ball Lightning. Is its combat damage doubled?
answer: >-
  Yes, to 12. The effect changes how damage is dealt and no object's characteristics, so it covers any source that
  she controls this turn.
rules: ["611.2c"]
request:
  state:
    players:
      - id: alice
        hand: [Ball Lightning]
        battlefield: [{ card: Quest for Pure Flame, counters: { quest: 4 } }, 3 Mountain]
      - id: bob
  actions:
    - { type: activate, source: Quest for Pure Flame }
    - { type: resolve }
    - { type: cast, card: Ball Lightning }
    - { type: attack, attackers: [Ball Lightning] }
    - { type: advance, step: main2 }
expect:
  players:
    bob: { life: 8 }
