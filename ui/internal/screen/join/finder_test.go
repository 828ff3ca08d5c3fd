package join

import (
	"slices"
	"strings"
	"testing"

	"altair/net/directory"
	"altair/net/invite"
	"altair/net/link"
	"altair/ui/internal/input"
	"altair/ui/internal/menu/menutest"
)

// rig is a screen, its search, and where it has led.
type rig struct {
	*Screen
	games  []directory.Listing
	status directory.Status
	joined []string
	left   bool
}

func (r *rig) Games() []directory.Listing { return r.games }

func (r *rig) Status() directory.Status { return r.status }

func open(t *testing.T, games ...directory.Listing) *rig {
	r := &rig{games: games}
	join := func(target string) error {
		r.joined = append(r.joined, target)
		return nil
	}
	r.Screen = New(Window{Kit: menutest.Kit(t), Search: r, Enter: join, Pick: join, Back: func() { r.left = true }})
	r.Update(&input.State{})
	return r
}

func (r *rig) press(onPad bool, actions ...input.Action) {
	for _, action := range actions {
		r.Update(&input.State{OnPad: onPad, Pressed: input.Of(action), Repeated: input.Of(action)})
	}
}

func (r *rig) expect(t *testing.T, joined ...string) {
	t.Helper()
	if !slices.Equal(r.joined, joined) {
		t.Errorf("joined %q, want %q", r.joined, joined)
	}
}

func game(host string, found directory.Source) directory.Listing {
	l := directory.Listing{Found: found, Lobby: directory.Lobby{
		Code: invite.NewCode(), Protocol: link.Protocol, Host: host, Players: 1, Seats: 4, TakesNewcomers: true,
	}}
	copy(l.ID[:], host)
	return l
}

func TestTheSelectionKeepsItsGameAndItsPlace(t *testing.T) {
	bob, cat, zoe := game("Bob", directory.Public), game("Cat", directory.Public), game("Zoe", directory.Friend)
	r := open(t, cat, bob)
	r.press(false, input.Down, input.Down, input.Down, input.Down)
	r.games = []directory.Listing{zoe, cat}
	r.press(false, input.Accept)
	if r.expect(t, cat.Code.String()); r.form.Focus != firstRow+1 {
		t.Errorf("the focus moved to %d", r.form.Focus)
	}

	r.games = []directory.Listing{game("Ann", directory.LAN), zoe}
	r.press(false, input.Accept)
	r.expect(t, cat.Code.String()) // and not the game that would have taken its place

	r.press(false, input.Left)
	if len(r.rows) != 2 || r.rows[0].Host != "Zoe" {
		t.Errorf("with none selected, the rows are %v", r.rows)
	}
}

func TestTypingGoesToTheCodeWhereverTheFocusIs(t *testing.T) {
	r := open(t, game("Bob", directory.LAN))
	r.press(false, input.Up)
	for _, character := range "wasd" {
		r.Update(&input.State{Text: []rune{character}, Repeated: input.Of(input.Up), Lettered: input.Of(input.Up)})
	}
	r.press(false, input.Accept)
	r.expect(t, "wasd")
}

func TestAPasteReplacesTheTextOnlyIfItHoldsATarget(t *testing.T) {
	r, code := open(t), invite.NewCode().String()
	r.Update(&input.State{Text: []rune("xy")})
	r.Update(&input.State{Text: []rune("sorry, I have lost the code")})
	if r.code.target.Text != "xy" || r.code.problem == nil {
		t.Errorf("the box holds %q, and says %v", r.code.target.Text, r.code.problem)
	}
	r.Update(&input.State{Text: []rune(strings.Repeat("blah ", 30) + code + "!")})
	r.press(false, input.Accept)
	r.expect(t, code)
}

func TestAPadLeavesTheKeysBeforeTheScreen(t *testing.T) {
	r := open(t)
	if r.press(true, input.Accept, input.Right, input.Accept, input.Back); r.left || r.code.target.Text != "1" {
		t.Errorf("left is %t, with %q typed", r.left, r.code.target.Text)
	}
	if r.press(true, input.Back); !r.left {
		t.Error("the screen stayed")
	}
}

func TestQuickJoinWaitsForTheSearch(t *testing.T) {
	r, bob := open(t), game("Bob", directory.Public)
	r.status.Searching = true
	r.press(false, input.Down, input.Accept)
	r.games, r.status.Searching = []directory.Listing{bob}, false
	r.press(false, input.Erase, input.Erase)
	r.expect(t, bob.Code.String())

	r.games[0].Locked = true
	if r.press(false, input.Accept); r.problem == nil {
		t.Error("nothing says that no game is open")
	}
}
