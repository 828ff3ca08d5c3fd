package history

import "altair/game/profile"

const hour = 60 * 60

func me(line Line) Line {
	line.Own = true
	return called("Me", line)
}

func called(name string, line Line) Line {
	line.Player, line.Name = PlayerID(name), name
	if line.Class == "" {
		line.Class = "knight"
	}
	return line
}

func runOf(id string, began int64, lines ...Line) Run {
	return Run{ID: profile.RunID(id), Began: began, Paid: true, Outcome: Wiped, Seconds: 300, Lines: lines}
}

func nightOf(runs ...Run) Night { return Night{Runs: runs} }
