title: Keeping mana for later in the turn
question: Alice casts Dark Ritual in her upkeep. Can she spend the mana in her main phase?
answer: No. Unspent mana is lost as each step and phase ends. Losing it costs no life.
rules: ["106.4", "500.5"]
request:
  state:
    turn: { step: upkeep }
    players:
      - id: alice
        hand: [Dark Ritual]
        battlefield: [Swamp]
      - id: bob
  actions:
    - { type: cast, card: Dark Ritual }
    - { type: advance, step: main1 }
expect:
  players:
    alice: { mana: "", life: 20 }
  events: [{ type: manaAdded }, { type: manaAdded }, { type: manaLost }]
