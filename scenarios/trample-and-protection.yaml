title: Trampling over protection
question: Kor Firewalker, a 2/2 with protection from red, blocks Ball Lightning. Does any damage get through?
answer: >-
  4 can. Alice need only assign what would be lethal without prevention. The 2 assigned to the Firewalker are then
  prevented.
rules: ["702.19b", "702.16e"]
request:
  state:
    players:
      - id: alice
        battlefield: [Ball Lightning]
      - id: bob
        battlefield: [Kor Firewalker]
  actions:
    - { type: attack, attackers: [Ball Lightning] }
    - { type: block, blocks: [{ blocker: Kor Firewalker, attacker: Ball Lightning }] }
    - { type: advance, step: main2 }
  choices: [{ Kor Firewalker: 2, bob: 4 }]
expect:
  players:
    bob: { life: 16 }
  permanents:
    Kor Firewalker: { damage: 0 }
