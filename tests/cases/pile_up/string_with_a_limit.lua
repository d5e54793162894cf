local Console = Subsystem:extend("Console", { text = "" })
function Console:tick() self.text = (self.text .. "frame\n"):sub(-20000) end
game:subsystem(Console) game:open(Level) game:step(600)
