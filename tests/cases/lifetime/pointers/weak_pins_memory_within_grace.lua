local big = ptr.make_shared({}, 4096)
observer = big:weak()
big:reset()
game:step(299)
