title: Torbran and a damage doubler
question: >-
  Alice has Torbran, Thane of Red Fell and Furnace of Rath, and casts Lightning Bolt at Bob. Is it 8 damage or 10?
answer: >-
  Bob chooses, because he is the one being damaged. Doubling first makes 6 and then 8. Adding first makes 5 and then
  10.
rules: ["616.1"]
request:
  state:
    players:
      - id: alice
        hand: [Lightning Bolt]
        battlefield: [Mountain, "Torbran, Thane of Red Fell", Furnace of Rath]
      - id: bob
  actions:
    - { type: cast, card: Lightning Bolt, targets: [bob] }
expect:
  decision: { player: bob, rule: "616.1" }
  outcomes:
    - players:
        bob: { life: 12 }
    - players:
        bob: { life: 10 }
