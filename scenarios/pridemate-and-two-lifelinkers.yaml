title: Ajani's Pridemate and two lifelinkers
question: >-
  Two 2-power creatures with lifelink deal combat damage together. How many counters does Ajani's Pridemate get?
answer: Two. Each source causes its own gain of life, and the amount does not matter.
rules: ["702.15e", "119.9"]
request:
  state:
    players:
      - id: alice
        battlefield: [Ajani's Pridemate, Child of Night, Vampire Nighthawk]
      - id: bob
  actions:
    - { type: attack, attackers: [Child of Night, Vampire Nighthawk] }
    - { type: advance, step: main2 }
expect:
  players:
    alice: { life: 24 }
  permanents:
    Ajani's Pridemate: { counters: { +1/+1: 2 } }
