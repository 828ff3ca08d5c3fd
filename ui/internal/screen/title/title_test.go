package title

import (
	"errors"
	"testing"

	"altair/data/msg"
	"altair/game/profile"
	"altair/net/signalling"
	"altair/ui/internal/action"
	"altair/ui/internal/client"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/menu/menutest"
	"altair/ui/internal/screen/menuentries"
	"altair/ui/internal/screen/screentest"
)

func newScreen(t *testing.T, ctx *menu.Context) *screen {
	s := New(ctx, screentest.NewClient(t), menuentries.Shared{Context: ctx}, nil).(*screen)
	s.Update(&input.State{})
	return s
}

func TestALockedClassCanBeSeenButNotPlayed(t *testing.T) {
	s := newScreen(t, menutest.NewContext(t))
	menutest.Press(s, action.Left, action.Accept)
	if !errors.Is(s.err, msg.ID("client.pick_another_class")) || s.client.Class != 0 || s.client.Phase() != client.AtTitle {
		t.Errorf("Play gave %v, and class %d", s.err, s.client.Class)
	}
	if menutest.Press(s, action.Right, action.Right, action.Accept); s.client.Class != 1 || s.client.Phase() != client.Connecting {
		t.Errorf("Play gave %v, and class %d", s.err, s.client.Class)
	}
}

func TestTextFits(t *testing.T) {
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		s := newScreen(t, ctx)
		check := func(act action.Action) {
			t.Helper()
			menutest.Press(s, act)
			menutest.CheckText(t, ctx.Canvas, s.Draw, screentest.Verbatim)
		}
		check(action.Left)
		check(action.Accept) // Play with a locked class
		s.rejoin.Code, s.client.ExitNotice = signalling.NewInviteCode(), msg.New("title.sound_failed")
		for range len(s.mainEntries()) + 2 + len(s.dockEntries()) {
			check(action.Down)
		}
		s.client.Player.UpdateProgress(func(p *profile.Progress) { p.Tier, p.Coins = 99, 1_000_000 })
		s.form.Focus = len(s.mainEntries()) + 1
		for range s.client.Rules.Tiers {
			check(action.Right)
		}
		s.client.Name, s.form.Focus = "", 0
		check(action.Accept)
	})
}
