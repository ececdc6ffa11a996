title: Lifelink through a Fog
question: Bob casts Fog while Vampire Nighthawk attacks him. Does Alice still gain life?
answer: No. Prevented damage is never dealt, and lifelink counts only damage that is dealt.
rules: ["615.6", "702.15b"]
request:
  state:
    players:
      - id: alice
        battlefield: [Vampire Nighthawk]
      - id: bob
        hand: [Fog]
        battlefield: [Forest]
  actions:
    - { type: attack, attackers: [Vampire Nighthawk] }
    - { type: cast, card: Fog }
    - { type: advance, step: main2 }
expect:
  players:
    alice: { life: 20 }
    bob: { life: 20 }
