title: Gaining flying after being blocked
question: Alice's attacker is blocked by a creature without flying. If she gives it flying now, is it unblocked?
answer: No. Evasion matters only as blockers are declared.
rules: ["509.1b", "509.1h"]
request:
  state:
    players:
      - id: alice
        hand: [Jump]
        battlefield: [Island, Hill Giant]
      - id: bob
        battlefield: [Grizzly Bears]
  actions:
    - { type: attack, attackers: [Hill Giant] }
    - { type: block, blocks: [{ blocker: Grizzly Bears, attacker: Hill Giant }] }
    - { type: cast, card: Jump, targets: [Hill Giant] }
    - { type: advance, step: main2 }
expect:
  players:
    bob: { life: 20, graveyard: [Grizzly Bears] }
