package widget

import "altair/data/msg"

// TeamName is a team's name in a game of two teams: Red or Blue. Any further team goes by its number.
func TeamName(team uint8) msg.Message {
	if names := [...]msg.ID{"team.red", "team.blue"}; int(team) < len(names) {
		return msg.New(names[team])
	}
	return msg.New("team.numbered", int(team)+1)
}
