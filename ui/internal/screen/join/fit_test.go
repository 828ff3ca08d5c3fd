package join

import (
	"strings"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/net/directory"
	"altair/net/signalling"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/menu/menutest"
	"altair/ui/internal/save"
)

var longName = strings.Repeat("W", world.MaxNameLength)

func checkText(t *testing.T, ctx *menu.Context, draw func()) {
	t.Helper()
	menutest.CheckText(t, ctx.Canvas, draw, longName, "Al Esc Enter Backspace Ctrl Cmd WASD")
}

func TestTheScreenFitsInEachState(t *testing.T) {
	_, mistyped := signalling.ParseInviteCode("ABCDE-1234!")
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		r := newFixture(t)
		r.Canvas, r.Keys = ctx.Canvas, ctx.Keys
		for _, change := range []func(){
			func() { r.status.Searching, r.HideCode, r.code.err = true, true, mistyped },
			func() { r.LANOnly, r.NeedsCode, r.code.err = true, true, signalling.ErrNoTarget },
			func() { r.form.Focus = focusQuickJoin },
			func() { r.quickJoining = true },
			func() { r.status.Searching, r.LANOnly = false, false },
			func() { r.listErr = nil },
			func() { r.form.Focus = focusFriends },
		} {
			change()
			r.Update(&input.State{})
			checkText(t, ctx, r.Draw)
		}
	})
}

func TestEachKindOfGameFits(t *testing.T) {
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		r := newFixture(t)
		r.Canvas, r.Keys = ctx.Canvas, ctx.Keys
		for i, change := range []func(*directory.Listing){
			func(l *directory.Listing) { l.Host, l.Dedicated = "", true },
			func(l *directory.Listing) { l.Host, l.Protocol = "Al", 0 },
			func(l *directory.Listing) { l.Locked = true },
			func(l *directory.Listing) { l.Players = l.Seats },
			func(l *directory.Listing) { l.ByRequest, l.Unattended = true, true },
			func(l *directory.Listing) { l.InRun, l.TakesNewcomers, l.Clock = true, false, 25*fixed.Minute },
			func(l *directory.Listing) { l.InRun = true },
			func(l *directory.Listing) { l.Edited, l.DoubleTime, l.ByRequest = true, true, true },
			func(l *directory.Listing) { l.Practice = true },
			func(l *directory.Listing) { l.Title, l.DoubleTime = longName, true },
			func(l *directory.Listing) { l.ByRequest = true },
		} {
			game := newListing(longName, []directory.Source{directory.Friend, directory.LAN, directory.Public}[i%3])
			game.Stage = "The Burning Cathedral"
			game.Mode, game.Tier = data.BuiltIn().Modes[0].Name, data.BuiltIn().Tiers[0].Name
			change(&game)
			r.games, r.rows, r.form.Focus = []directory.Listing{game}, nil, focusCode
			r.Update(&input.State{})
			r.form.Focus = focusFirstRow
			checkText(t, ctx, r.Draw)
		}
	})
}

func TestTheFriendsDialogFits(t *testing.T) {
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		folder, err := save.FindFolder(t.TempDir())
		if err != nil {
			t.Fatal(err)
		}
		hosted := newListing(longName, directory.Friend)
		hosted.Friend = world.Key{1}
		dialog := &FriendsDialog{Context: ctx, Player: folder.ClaimPlayer(), Browser: &fixture{games: []directory.Listing{hosted}}}
		defer dialog.Player.Release()
		for i, text := range []string{longName, "Al", "Al"} {
			dialog.Update(&input.State{})
			checkText(t, ctx, dialog.Draw)
			name, _ := world.NewName(text)
			if err := dialog.Player.AddFriend(world.Key{byte(i + 1)}, name); err != nil {
				t.Fatal(err)
			}
		}
		var confirm menu.Screen
		ctx.Open = func(opened menu.Screen) { confirm = opened }
		dialog.confirmRemoval(dialog.friends[0])
		confirm.Update(&input.State{})
		checkText(t, ctx, confirm.Draw)
	})
}
