title: Blocking menace with one creature
question: Can Bob block Boggart Brute, which has menace, with a single creature?
answer: No. It takes two or more blockers, or none.
rules: ["702.111b"]
request:
  state:
    players:
      - id: alice
        battlefield: [Boggart Brute]
      - id: bob
        battlefield: [Hill Giant, Grizzly Bears]
  actions:
    - { type: attack, attackers: [Boggart Brute] }
    - { type: block, blocks: [{ blocker: Hill Giant, attacker: Boggart Brute }] }
expect:
  refused: { code: illegal_action, rule: 702.111b }
