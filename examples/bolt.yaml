# Does Lightning Bolt kill a Grizzly Bears that has a +1/+1 counter?
state:
  players:
    - id: alice
      hand: [Lightning Bolt]
      battlefield: [Mountain]
    - id: bob
      battlefield:
        - card: Grizzly Bears
          counters: { +1/+1: 1 }
actions:
  - type: cast
    card: Lightning Bolt
    targets: [Grizzly Bears]
