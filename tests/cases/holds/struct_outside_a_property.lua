local orc = game:open(Level):spawn(Actor)
last = ref.struct{ victim = orc } --! zombie Actor
orc:destroy()
