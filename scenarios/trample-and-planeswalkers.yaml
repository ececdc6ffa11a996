title: Trampling over a planeswalker
question: A 6/6 trampler attacks a planeswalker with 3 loyalty and is not blocked. Does the rest hit its controller?
answer: No. Trample carries damage past blockers, and not past the planeswalker.
rules: ["702.19f", "510.1b"]
request:
  state:
    players:
      - id: alice
        battlefield: [Colossal Dreadmaw]
      - id: bob
        battlefield: [Jace Beleren]
  actions:
    - { type: attack, attackers: [{ attacker: Colossal Dreadmaw, defender: Jace Beleren }] }
    - { type: advance, step: main2 }
expect:
  players:
    bob: { life: 20, graveyard: [Jace Beleren] }
