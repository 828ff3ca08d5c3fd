package party

import (
	"slices"
	"strings"
	"testing"

	"altair/data"
	"altair/game/view"
	"altair/game/world"
	"altair/net/invite"
	"altair/net/live"
	"altair/net/session"
	"altair/ui/internal/home"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/menu/menutest"
	"altair/ui/internal/widget"
)

const ann, bob, cat world.SeatID = 0, 1, 2

// rig is Ann's window, in the lobby that she hosts for Bob and Cat.
type rig struct {
	*Party
	w       *world.World
	sent    []world.Command
	news    []string
	answers map[world.Key]bool
	sheet   menu.Sheet
}

func open(t *testing.T) *rig {
	folder, err := home.Find(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	player := folder.Claim()
	t.Cleanup(player.Release)

	r := &rig{answers: map[world.Key]bool{}, w: &world.World{Rules: data.BuiltIn()}}
	r.w.Settings = world.DefaultSettings(r.w.Rules, 0)
	for i, called := range []string{"Ann", "Bob", "Cat"} {
		name, _ := world.NewName(called)
		key := world.Key{byte(i + 1)}
		r.w.Seats[i] = world.Seat{Player: world.Player{Key: key, Name: name}, Machine: key, Presence: world.Present}
	}
	r.w.Host = r.w.Seats[ann].Machine
	r.Party = New(Session{
		Kit: menutest.Kit(t), Seat: new(world.SeatID), Player: player, Settings: &home.Settings{},
		View: &view.View{Confirmed: r.w}, Status: &live.Status{Online: true, Code: invite.NewCode()},
		Do:     func(command world.Command) { r.sent = append(r.sent, command) },
		Answer: func(machine world.Key, admit bool) { r.answers[machine] = admit },
		News:   func(news widget.Banner) { r.news = append(r.news, news.Text) },
		Open:   func(sheet menu.Sheet) { r.sheet = sheet; sheet.Update(&input.State{}) },
	})
	r.Follow()
	r.Entry().Choose()
	return r
}

func (r *rig) press(actions ...input.Action) {
	menutest.Press(r.sheet, actions...)
}

// told looks twice, and expects one piece of news.
func (r *rig) told(t *testing.T, want string) {
	t.Helper()
	r.news = nil
	r.Follow()
	if r.Follow(); len(r.news) != 1 || !strings.HasPrefix(r.news[0], want) {
		t.Errorf("the news is %q, want %q", r.news, want)
	}
}

func TestTheWorldAloneMakesNoFriend(t *testing.T) {
	r := open(t)
	r.w.Seats[bob].Befriends = ann.Only()
	r.told(t, "Bob wants to be friends")
	r.w.Seats[ann].Befriends = bob.Only()
	if r.Follow(); len(r.Player.Friends()) > 0 {
		t.Fatal("a friend was stored without a press")
	}
	r.press(input.Accept)
	r.told(t, "You and Bob are friends now")
	if got := r.Player.FriendKeys(); !slices.Equal(got, []world.Key{r.w.Seats[bob].Key}) || r.bondWith(bob) != friends {
		t.Errorf("the friends are %v", got)
	}
}

func TestEachWhoTakesASeatHasTheirOfferToldOnce(t *testing.T) {
	r := open(t)
	r.w.Seats[bob].Befriends = ann.Only()
	for newcomer := range byte(3) {
		r.w.Seats[bob].Key = world.Key{9, newcomer}
		r.told(t, "Bob wants to be friends")
	}
}

func TestAPressAloneMakesNoFriend(t *testing.T) {
	r := open(t)
	r.press(input.Down, input.Accept)
	r.w.Seats[ann].Befriends = cat.Only()
	if r.Follow(); len(r.Player.Friends()) > 0 || r.bondWith(cat) != weAsked || r.sent[0].Player.Key != r.w.Seats[cat].Key {
		t.Errorf("sent %v, and the bond is %d", r.sent, r.bondWith(cat))
	}
}

func TestAKickNeverFallsOnAnotherPlayer(t *testing.T) {
	r := open(t)
	r.press(input.Right, input.Right)
	r.w.Seats[bob].Presence = world.Vacant
	if r.press(input.Accept); len(r.sent) > 0 {
		t.Errorf("sent %v", r.sent)
	}
}

func TestABanIsAskedAboutFirst(t *testing.T) {
	r := open(t)
	if r.press(input.Right, input.Right, input.Right, input.Down, input.Accept, input.Accept); len(r.sent) > 0 {
		t.Fatalf("two presses sent %v", r.sent)
	}
	r.press(input.Right, input.Accept)
	if want := []world.Command{{Kind: world.Ban, Machine: r.w.Seats[cat].Machine}}; !slices.Equal(r.sent, want) {
		t.Errorf("sent %v", r.sent)
	}
}

func TestAListedCodeIsExposedUntilItIsReplaced(t *testing.T) {
	r := open(t)
	for _, step := range []struct {
		visibility world.Visibility
		exposed    bool
	}{{world.Private, false}, {world.Public, false}, {world.FriendsOnly, true}} {
		r.w.Settings.Visibility = step.visibility
		if r.Follow(); r.Exposed() != step.exposed {
			t.Errorf("exposed is %t at visibility %d", r.Exposed(), step.visibility)
		}
	}
	if r.Status.Code = invite.NewCode(); r.Exposed() {
		t.Error("the new code is exposed")
	}
}

func TestEachChangeIsToldOnce(t *testing.T) {
	r := open(t)
	r.w.Door.Locked = true
	r.told(t, "The lobby is locked")
	r.Status.Party = session.Split
	r.told(t, "The party has split")
	r.Status.Party = session.Reunited
	r.told(t, "The party is together again")
	r.w.Host, r.w.Server, r.w.Leader = world.Key{9}, world.Key{9}, r.w.Seats[cat].Machine
	r.told(t, "Cat leads now")
	r.Status.Party, r.Status.OthersFinished = session.Split, true
	r.told(t, "The others have finished this run")
	r.w.Run.Stamp, r.w.Run.Outcome = 7, world.Wiped
	r.Follow()
	r.w.Run.Outcome = world.Underway
	r.told(t, "The run is not lost")
}

func TestASeatKeptFromALargerGameTypeIsStillListed(t *testing.T) {
	w := world.New(data.BuiltIn(), world.DefaultSettings(data.BuiltIn(), 0))
	if got := seatsShown(w); got != 4 {
		t.Errorf("an empty lobby lists %d seats, want 4", got)
	}
	w.Seats[5].Presence = world.Present
	if got := seatsShown(w); got != 6 {
		t.Errorf("with someone in seat 6 it lists %d", got)
	}
}
