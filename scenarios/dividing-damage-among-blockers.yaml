title: Dividing damage between two blockers
question: >-
  Hill Giant is blocked by a 2/2 and a 4/4. Must Alice give one of them lethal damage before the other gets any?
answer: >-
  No. Blockers have no order, and she divides the damage as she likes. She may even deal 1 and 2, and kill neither.
rules: ["510.1c"]
request:
  state:
    players:
      - id: alice
        battlefield: [Hill Giant]
      - id: bob
        battlefield: [Grizzly Bears, Serra Angel]
  actions:
    - { type: attack, attackers: [Hill Giant] }
    - {
        type: block,
        blocks: [{ blocker: Grizzly Bears, attacker: Hill Giant }, { blocker: Serra Angel, attacker: Hill Giant }],
      }
    - { type: advance, step: main2 }
  choices: [{ Grizzly Bears: 1, Serra Angel: 2 }]
expect:
  permanents:
    Grizzly Bears: { damage: 1 }
    Serra Angel: { damage: 2 }
