package join

import (
	"slices"
	"strings"
	"testing"

	"altair/net/directory"
	"altair/net/link"
	"altair/net/signalling"
	"altair/render/sound/cue"
	"altair/ui/internal/action"
	"altair/ui/internal/input"
	"altair/ui/internal/menu/menutest"
)

// fixture is a screen with a fake game browser. It records what was joined.
type fixture struct {
	*Screen
	games    []directory.Listing
	status   directory.Status
	joined   []string
	wentBack bool
}

func (r *fixture) Games() []directory.Listing { return r.games }

func (r *fixture) Status() directory.Status { return r.status }

func newFixture(t *testing.T, games ...directory.Listing) *fixture {
	r := &fixture{games: games}
	join := func(target string) error {
		r.joined = append(r.joined, target)
		return nil
	}
	r.Screen = New(Config{Context: menutest.NewContext(t), Browser: r, JoinTyped: join, JoinListed: join, OnBack: func() { r.wentBack = true }})
	r.Update(&input.State{})
	return r
}

func (r *fixture) press(onPad bool, actions ...action.Action) {
	for _, act := range actions {
		r.Update(&input.State{OnPad: onPad, Pressed: action.SetOf(act), Repeated: action.SetOf(act)})
	}
}

func (r *fixture) wantJoined(t *testing.T, joined ...string) {
	t.Helper()
	if !slices.Equal(r.joined, joined) {
		t.Errorf("joined %q, want %q", r.joined, joined)
	}
}

func newListing(host string, found directory.Source) directory.Listing {
	l := directory.Listing{Found: found, Lobby: directory.Lobby{
		Code: signalling.NewInviteCode(), Protocol: link.Protocol, Host: host, Players: 1, Seats: 4, TakesNewcomers: true,
	}}
	copy(l.ID[:], host)
	return l
}

func TestTheSelectedRowStaysPutWhenTheListChanges(t *testing.T) {
	bob, cat, zoe := newListing("Bob", directory.Public), newListing("Cat", directory.Public), newListing("Zoe", directory.Friend)
	r := newFixture(t, cat, bob)
	r.press(false, action.Down, action.Down, action.Down, action.Down)
	r.games = []directory.Listing{zoe, cat}
	r.press(false, action.Accept)
	if r.wantJoined(t, cat.Code.String()); r.form.Focus != focusFirstRow+1 {
		t.Errorf("the focus moved to %d", r.form.Focus)
	}

	r.games = []directory.Listing{newListing("Ann", directory.LAN), zoe}
	r.press(false, action.Accept)
	r.wantJoined(t, cat.Code.String()) // and not the game that would have taken its place

	r.press(false, action.Left)
	if len(r.rows) != 2 || r.rows[0].Host != "Zoe" {
		t.Errorf("with none selected, the rows are %v", r.rows)
	}
}

func TestTypingGoesToTheCodeWhereverTheFocusIs(t *testing.T) {
	r := newFixture(t, newListing("Bob", directory.LAN))
	r.press(false, action.Up)
	for _, character := range "wasd" {
		r.Update(&input.State{Text: []rune{character}, Repeated: action.SetOf(action.Up), HeldByTextKey: action.SetOf(action.Up)})
	}
	r.press(false, action.Accept)
	r.wantJoined(t, "wasd")
}

func TestAPasteReplacesTheTextOnlyIfItHoldsATarget(t *testing.T) {
	r, code := newFixture(t), signalling.NewInviteCode().String()
	r.Update(&input.State{Text: []rune("xy")})
	r.Update(&input.State{Text: []rune("sorry, I have lost the code")})
	if r.code.field.Text != "xy" || r.code.err == nil {
		t.Errorf("the box holds %q, and says %v", r.code.field.Text, r.code.err)
	}
	r.Update(&input.State{Text: []rune(strings.Repeat("blah ", 30) + code + "!")})
	r.press(false, action.Accept)
	r.wantJoined(t, code)
}

func TestBackOnAPadClosesTheKeyboardBeforeTheScreen(t *testing.T) {
	r := newFixture(t)
	if r.press(true, action.Accept, action.Right, action.Accept, action.Back); r.wentBack || r.code.field.Text != "1" {
		t.Errorf("wentBack is %t, with %q typed", r.wentBack, r.code.field.Text)
	}
	if r.press(true, action.Back); !r.wentBack {
		t.Error("Back did not leave the screen")
	}
}

func TestQuickJoinWaitsForTheSearch(t *testing.T) {
	r, bob := newFixture(t), newListing("Bob", directory.Public)
	r.status.Searching = true
	r.press(false, action.Down, action.Accept)
	r.games, r.status.Searching = []directory.Listing{bob}, false
	r.press(false, action.Erase, action.Erase)
	r.wantJoined(t, bob.Code.String())

	r.games[0].Locked = true
	if r.press(false, action.Accept); r.listErr == nil {
		t.Error("nothing says that no game is open")
	}
}

type speakerSpy struct{ played []string }

func (s *speakerSpy) Play(name string, _, _ float64) { s.played = append(s.played, name) }

func TestAFailedJoinPlaysTheErrorSound(t *testing.T) {
	r, speaker := newFixture(t, newListing("Ann", directory.LAN)), &speakerSpy{}
	fail := func(string) error { return signalling.ErrNoTarget }
	r.Sounds.Speaker, r.JoinTyped, r.JoinListed = speaker, fail, fail
	for _, focus := range []int{focusCode, focusFirstRow} {
		r.form.Focus, speaker.played = focus, nil
		if r.press(false, action.Accept); !slices.Contains(speaker.played, string(cue.Error)) {
			t.Errorf("control %d played %q", focus, speaker.played)
		}
	}
}
