package widget

import (
	"testing"

	"altair/data/msg"
	"altair/game/world"
)

func TestOnlyTheNameThatTheGameGaveABotIsTranslated(t *testing.T) {
	botName := world.BotName(7).String()
	for _, c := range []struct {
		name  string
		isBot bool
		want  msg.Message
	}{
		{botName, true, msg.New("common.bot_name", 8)},
		{botName, false, msg.New("common.verbatim", botName)},
		{"Ann", true, msg.New("common.verbatim", "Ann")},
	} {
		if got := PlayerName(c.name, c.isBot); got.Error() != c.want.Error() {
			t.Errorf("got %v, want %v", got, c.want)
		}
	}
}
