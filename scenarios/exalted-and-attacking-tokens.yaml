title: Exalted when tokens join the attack
question: Hero of Bladehold attacks alone and makes two attacking Soldiers. Does it still get the exalted bonus?
answer: Yes. Only the Hero was declared as an attacker. The Soldiers are attacking, but never attacked.
rules: ["508.4", "702.83b"]
request:
  state:
    players:
      - id: alice
        battlefield: [Hero of Bladehold, Noble Hierarch]
      - id: bob
  actions:
    - { type: attack, attackers: [Hero of Bladehold] }
  options: { decisions: default }
expect:
  permanents:
    Hero of Bladehold: { power: 4, toughness: 5 }
  players:
    alice: { battlefield: 4 }
