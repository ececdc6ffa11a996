title: Trample when the blocker is removed
question: Alice kills the only creature that blocks her 6/6 trampler before damage. How much does Bob take?
answer: All 6. With no blocker left, a trampler assigns everything to the player it is attacking.
rules: ["702.19d"]
request:
  state:
    players:
      - id: alice
        hand: [Shock]
        battlefield: [Mountain, Colossal Dreadmaw]
      - id: bob
        battlefield: [Grizzly Bears]
  actions:
    - { type: attack, attackers: [Colossal Dreadmaw] }
    - { type: block, blocks: [{ blocker: Grizzly Bears, attacker: Colossal Dreadmaw }] }
    - { type: cast, card: Shock, targets: [Grizzly Bears] }
    - { type: advance, step: main2 }
expect:
  players:
    bob: { life: 14 }
