package history

import "altair/game/profile"

const hour = 60 * 60

func localPlayer(player PlayerResult) PlayerResult {
	player.IsLocal = true
	return namedPlayer("Me", player)
}

func namedPlayer(name string, player PlayerResult) PlayerResult {
	player.Player, player.Name = PlayerID(name), name
	if player.Class == "" {
		player.Class = "knight"
	}
	return player
}

func runOf(id string, began int64, players ...PlayerResult) Run {
	return Run{ID: profile.RunID(id), StartTime: began, Map: "moor", Paid: true, Outcome: Wiped, Seconds: 300, Players: players}
}

func nightOf(runs ...Run) Night { return Night{Runs: runs} }
