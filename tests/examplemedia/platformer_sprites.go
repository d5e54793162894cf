package main

// heroFrames is a fox: two frames at rest, three of running and one of a jump.
func heroFrames() []string {
	const head = `
		....kk....kk....
		...kOok..koOk...
		...koookkoook...
		...kooooooook...
		..kooowkoowkok..
		..koookkookkok..
		..kooowwwwwwwkk.
		...koowwwwwwwk..
		....krrrrrrkk...`
	const gap = "\n................"
	const tailDown, tailUp = `
		.kk.koorwwok....
		kwOkooowwwok....
		kwOOkoowwwok....
		.kkkkooooook....`, `
		kwkkroowwwok....
		kwOOooowwwok....
		.kOOkoowwwok....
		..kkkooooook....`
	return []string{
		gap + head + tailDown + "\n.....kOkkkOk....\n.....kkk.kkk....",
		gap + head + tailUp + "\n.....kOkkkOk....\n.....kkk.kkk....",
		gap + head + tailUp + "\n...kOOkkkkOOk...\n...kkk.....kk...",
		head + tailUp + "\n.....kkOOkk.....\n.......kkk......" + gap,
		gap + head + tailDown + "\n.....kkOkOk.....\n......kkkkk.....",
		head + tailUp + "\n....kOkkkkOOk...\n...kOk....kkk...\n...kk...........",
	}
}

func slimeFrames() []string {
	return []string{`
		.....kkkk.....
		...kkppppkk...
		..kpwwpppppk..
		.kpwppppppppk.
		.kpppwkppwkpk.
		kppppkkppkkppk
		kppppppppppppk
		kPpppppkkpppPk
		kPPPppppppPPPk
		.kkkkkkkkkkkk.`, `
		..............
		..............
		....kkkkkk....
		..kkpwwpppkk..
		.kpwppppppppk.
		kppppwkppwkppk
		kppppkkppkkppk
		kPpppppkkpppPk
		kPPPppppppPPPk
		kkkkkkkkkkkkkk`,
	}
}

func coinFrames() []string {
	const turning = `
		....kk....
		...kyyk...
		..kywyYk..
		..kywyYk..
		..kyyYYk..
		..kyyYYk..
		..kyyyYk..
		..kyyYYk..
		...kYYk...
		....kk....`
	return []string{`
		...kkkk...
		..kyyyyk..
		.kywwyyYk.
		kywyyYyyYk
		kywyyYyyYk
		kyyyyYyyYk
		kyyyyYyyYk
		.kyyyyyYk.
		..kYYYYk..
		...kkkk...`, turning, `
		....kk....
		....kk....
		...kwYk...
		...kwYk...
		...kyYk...
		...kyYk...
		...kyYk...
		...kyYk...
		....kk....
		....kk....`, turning,
	}
}
