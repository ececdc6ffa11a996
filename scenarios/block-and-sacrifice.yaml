title: Blocking, then sacrificing the blocker
question: >-
  Bob blocks Hill Giant with Mogg Fanatic and sacrifices it. Does the Giant hit him, and does the Fanatic also deal
  combat damage?
answer: >-
  Neither. The Giant stays blocked and deals no damage. The Fanatic's ability deals 1, but it is gone before combat
  damage.
rules: ["509.1h", "510.1c", "510.2"]
request:
  state:
    players:
      - id: alice
        battlefield: [Hill Giant]
      - id: bob
        battlefield: [Mogg Fanatic]
  actions:
    - { type: attack, attackers: [Hill Giant] }
    - { type: block, blocks: [{ blocker: Mogg Fanatic, attacker: Hill Giant }] }
    - { type: activate, source: Mogg Fanatic, targets: [Hill Giant] }
    - { type: advance, step: main2 }
expect:
  players:
    bob: { life: 20 }
  permanents:
    Hill Giant: { damage: 1 }
