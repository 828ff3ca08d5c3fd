package party

import (
	"slices"
	"testing"

	"altair/data"
	"altair/data/msg"
	"altair/game/view"
	"altair/game/world"
	"altair/net/session"
	"altair/net/sessionrunner"
	"altair/net/signalling"
	"altair/ui/internal/action"
	"altair/ui/internal/config"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/menu/menutest"
	"altair/ui/internal/save"
	"altair/ui/internal/widget"
)

const ann, bob, cat world.SeatID = 0, 1, 2

// fixture is Ann's window, in the lobby that she hosts for Bob and Cat.
type fixture struct {
	*Party
	w       *world.World
	sent    []world.Command
	banners []string
	answers map[world.Key]bool
	screen  menu.Screen
}

func newFixture(t *testing.T) *fixture {
	folder, err := save.FindFolder(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	player := folder.ClaimPlayer()
	t.Cleanup(player.Release)

	r := &fixture{answers: map[world.Key]bool{}, w: &world.World{Rules: data.BuiltIn()}}
	r.w.Settings = world.DefaultSettings(r.w.Rules, 0)
	for i, text := range []string{"Ann", "Bob", "Cat"} {
		name, _ := world.NewName(text)
		key := world.Key{byte(i + 1)}
		r.w.Seats[i] = world.Seat{Player: world.Player{Key: key, Name: name}, Machine: key, Presence: world.Present}
	}
	r.w.Host = r.w.Seats[ann].Machine
	r.Party = New(Config{
		Context: menutest.NewContext(t), Seat: new(world.SeatID), Player: player, Settings: &config.Settings{},
		View: &view.View{Confirmed: r.w}, Status: &sessionrunner.Status{Online: true, Code: signalling.NewInviteCode()},
		SendCommand:       func(command world.Command) { r.sent = append(r.sent, command) },
		AnswerJoinRequest: func(machine world.Key, admit bool) { r.answers[machine] = admit },
		ShowBanner:        func(message widget.Banner) { r.banners = append(r.banners, message.Text) },
	})
	r.Open = func(opened menu.Screen) { r.screen = opened; opened.Update(&input.State{}) }
	r.Update()
	r.MenuEntry().OnSelect()
	return r
}

func (r *fixture) press(actions ...action.Action) {
	menutest.Press(r.screen, actions...)
}

// wantBanner updates twice, and expects one banner.
func (r *fixture) wantBanner(t *testing.T, id msg.ID, args ...any) {
	t.Helper()
	r.banners = nil
	r.Update()
	if r.Update(); !slices.Equal(r.banners, []string{i18n.T(id, args...)}) {
		t.Errorf("the banners are %q, want %s", r.banners, id)
	}
}

func TestAFriendIsNotSavedWithoutALocalPress(t *testing.T) {
	r := newFixture(t)
	r.w.Seats[bob].FriendOffers = ann.AsSet()
	r.wantBanner(t, "party.friend_request", "Bob")
	r.w.Seats[ann].FriendOffers = bob.AsSet()
	if r.Update(); len(r.Player.Friends()) > 0 {
		t.Fatal("a friend was stored without a press")
	}
	r.press(action.Accept)
	r.wantBanner(t, "party.now_friends", "Bob")
	if got := r.Player.FriendKeys(); !slices.Equal(got, []world.Key{r.w.Seats[bob].Key}) || r.friendStatusWith(bob) != alreadyFriends {
		t.Errorf("the friends are %v", got)
	}
}

func TestEachNewPlayersFriendRequestIsAnnouncedOnce(t *testing.T) {
	r := newFixture(t)
	r.w.Seats[bob].FriendOffers = ann.AsSet()
	for newcomer := range byte(3) {
		r.w.Seats[bob].Key = world.Key{9, newcomer}
		r.wantBanner(t, "party.friend_request", "Bob")
	}
}

func TestAFriendIsNotSavedUntilTheyAccept(t *testing.T) {
	r := newFixture(t)
	r.press(action.Down, action.Accept)
	r.w.Seats[ann].FriendOffers = cat.AsSet()
	if r.Update(); len(r.Player.Friends()) > 0 || r.friendStatusWith(cat) != requestSent || r.sent[0].Player.Key != r.w.Seats[cat].Key {
		t.Errorf("sent %v, and the friend status is %d", r.sent, r.friendStatusWith(cat))
	}
}

func TestAKickNeverHitsTheWrongPlayer(t *testing.T) {
	r := newFixture(t)
	r.press(action.Right, action.Right)
	r.w.Seats[bob].Presence = world.Vacant
	if r.press(action.Accept); len(r.sent) > 0 {
		t.Errorf("sent %v", r.sent)
	}
}

func TestABanNeedsConfirmation(t *testing.T) {
	r := newFixture(t)
	if r.press(action.Right, action.Right, action.Right, action.Down, action.Accept, action.Accept); len(r.sent) > 0 {
		t.Fatalf("two presses sent %v", r.sent)
	}
	r.press(action.Right, action.Accept)
	if want := []world.Command{{Kind: world.Ban, Machine: r.w.Seats[cat].Machine}}; !slices.Equal(r.sent, want) {
		t.Errorf("sent %v", r.sent)
	}
}

func TestAListedCodeIsExposedUntilItIsReplaced(t *testing.T) {
	r := newFixture(t)
	for _, step := range []struct {
		visibility world.Visibility
		exposed    bool
	}{{world.Private, false}, {world.Public, false}, {world.FriendsOnly, true}} {
		r.w.Settings.Visibility = step.visibility
		if r.Update(); r.IsCodeExposed() != step.exposed {
			t.Errorf("exposed is %t at visibility %d", r.IsCodeExposed(), step.visibility)
		}
	}
	if r.Status.Code = signalling.NewInviteCode(); r.IsCodeExposed() {
		t.Error("the new code is exposed")
	}
}

func TestEachChangeIsAnnouncedOnce(t *testing.T) {
	r := newFixture(t)
	r.w.Admission.Locked = true
	r.wantBanner(t, "party.now_locked")
	r.Status.Party = session.Split
	r.wantBanner(t, "party.split")
	r.Status.Party = session.Reunited
	r.wantBanner(t, "party.reunited")
	r.w.Host, r.w.Server, r.w.Leader = world.Key{9}, world.Key{9}, r.w.Seats[cat].Machine
	r.wantBanner(t, "party.other_leads", "Cat")
	r.Status.Party, r.Status.OthersFinished = session.Split, true
	r.wantBanner(t, "party.others_finished")
	r.w.Run.Stamp, r.w.Run.Outcome = 7, world.Wiped
	r.Update()
	r.w.Run.Outcome = world.InProgress
	r.wantBanner(t, "party.not_wiped")
}

func TestASeatKeptFromALargerGameTypeIsStillListed(t *testing.T) {
	w := world.New(data.BuiltIn(), world.DefaultSettings(data.BuiltIn(), 0))
	if got := visibleSeatCount(w); got != 4 {
		t.Errorf("an empty lobby lists %d seats, want 4", got)
	}
	w.Seats[5].Presence = world.Present
	if got := visibleSeatCount(w); got != 6 {
		t.Errorf("with someone in seat 6 it lists %d", got)
	}
}
