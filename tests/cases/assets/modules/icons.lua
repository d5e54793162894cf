return { image = assets.soft("./red.png"):load() }
