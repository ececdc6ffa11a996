title: Platinum Angel dies at negative life
question: Bob is at -3 life with Platinum Angel. Alice destroys it. Can he still act before he loses?
answer: Only in response to the spell. Once the Angel is gone, he loses before anyone gets priority.
rules: ["704.3", "704.5a"]
request:
  state:
    players:
      - id: alice
        hand: [Disenchant]
        battlefield: [2 Plains]
      - id: bob
        life: -3
        battlefield: [Platinum Angel]
  actions:
    - { type: cast, card: Disenchant, targets: [Platinum Angel] }
expect:
  winners: [alice]
