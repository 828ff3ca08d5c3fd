package title

import (
	"slices"
	"testing"

	"altair/data/fixed"
	"altair/data/msg"
	"altair/net/directory"
	"altair/net/signalling"
	"altair/ui/internal/action"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/menu/menutest"
	"altair/ui/internal/screen/screentest"
)

// hostingFriends stands in for the network.
type hostingFriends struct {
	Starter
	lobbies []directory.Listing
	joined  []signalling.InviteCode
}

func (f *hostingFriends) FriendLobbies() []directory.Listing { return f.lobbies }

func (f *hostingFriends) Join(target signalling.JoinTarget) error {
	f.joined = append(f.joined, target.Code)
	return nil
}

func newScreenWithFriends(t *testing.T, ctx *menu.Context, hosts ...string) (*screen, *hostingFriends) {
	s, _ := newScreen(t, ctx)
	friends := &hostingFriends{Starter: s.Games}
	for i, host := range hosts {
		friends.lobbies = append(friends.lobbies, directory.Listing{Lobby: directory.Lobby{
			Code: signalling.NewInviteCode(), Host: host, Mode: s.Rules.Modes[0].Name, Tier: s.Rules.Tiers[0].Name,
			Players: 7, Seats: 8, InRun: i > 0, Clock: 19 * fixed.Minute,
		}})
	}
	s.Games = friends
	s.Update(&input.State{})
	return s, friends
}

func TestOneKeyOrClickJoinsAFriend(t *testing.T) {
	s, friends := newScreenWithFriends(t, menutest.NewContext(t), "Bo", "Cy")
	if s.form.Focus != 0 {
		t.Errorf("the lobbies moved the focus to %d", s.form.Focus)
	}
	menutest.Press(s, action.AcceptJoin)
	menutest.Press(s, action.Up, action.Accept)
	menutest.Click(s, s.friends.rowBox(0))
	if bo, cy := friends.lobbies[0].Code, friends.lobbies[1].Code; !slices.Equal(friends.joined, []signalling.InviteCode{bo, cy, bo}) {
		t.Errorf("it joined %v, of %v and %v", friends.joined, bo, cy)
	}
	s.form.Focus, friends.joined = len(s.mainEntries()), nil
	if menutest.Press(s, action.AcceptJoin); friends.joined != nil {
		t.Error("typing the shortcut into the name joined a lobby")
	}
}

func TestTheFocusFollowsAFriendsLobbyAndNeverFallsOnQuit(t *testing.T) {
	s, friends := newScreenWithFriends(t, menutest.NewContext(t), "Bo", "Cy")
	menutest.Press(s, action.Up)
	friends.lobbies = friends.lobbies[1:]
	if s.Update(&input.State{}); s.friends.focused != 0 {
		t.Errorf("the focus is on row %d", s.friends.focused)
	}
	friends.lobbies = nil
	if s.Update(&input.State{}); s.form.Focus != 0 {
		t.Errorf("the focus is on control %d", s.form.Focus)
	}
}

func TestFriendsLobbiesFit(t *testing.T) {
	const longName = "Brave Wolverines"
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		s, _ := newScreenWithFriends(t, ctx, longName, "", "Bo")
		for _, s.ExitNotice = range []msg.Message{{}, msg.New("title.crashed", "Bo")} {
			menutest.Press(s, action.Up)
			menutest.CheckText(t, ctx.Canvas, s.Draw, screentest.Verbatim, longName)
		}
	})
}
