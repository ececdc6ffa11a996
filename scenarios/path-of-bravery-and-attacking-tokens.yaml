title: Path of Bravery and tokens that enter attacking
question: Hero of Bladehold attacks and makes two attacking Soldiers. Does Path of Bravery count them?
answer: >-
  If their trigger resolves first, which Alice chooses. The Soldiers do not trigger the Path again, but it counts
  attackers as it resolves. She gains 3 or 1.
rules: ["603.3b", "508.4", "608.2h"]
request:
  state:
    players:
      - id: alice
        battlefield: [Path of Bravery, Hero of Bladehold]
      - id: bob
  actions:
    - { type: attack, attackers: [Hero of Bladehold] }
expect:
  decision: { player: alice, form: order }
  outcomes:
    - players:
        alice: { life: 23 }
    - players:
        alice: { life: 23 }
    - players:
        alice: { life: 21 }
    - players:
        alice: { life: 21 }
