package join

import (
	"fmt"
	"image"
	"slices"

	"altair/data/msg"
	"altair/net/directory"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/save"
	"altair/ui/internal/widget"
)

// FriendsDialog is the menu.Screen that lists a player's friends, and says who is hosting.
type FriendsDialog struct {
	*menu.Context
	Player  *save.Player
	Browser GameBrowser

	form    widget.Form
	list    widget.List
	dialog  menu.Dialog
	friends []save.Friend
}

func (*FriendsDialog) Name() string { return "friends" }

func (f *FriendsDialog) Update(in *input.State) bool {
	f.dialog, f.friends = f.LayOutDialog(380, 270), f.Player.Friends()
	f.list.Box, f.list.RowHeight, f.list.Gap = f.dialog.Body, 22, 2
	canvas.CutBottom(&f.list.Box, widget.Gap)
	f.form.Begin(in, f.Sounds)
	done := f.form.Button(f.dialog.ButtonRect(1, 3), "Done")
	for i, box := range f.list.Rows(&f.form, len(f.friends)) {
		if f.form.Button(canvas.CutRight(&box, min(box.Dx(), 64)).Inset(2), "Remove") {
			f.confirmRemoval(f.friends[i])
		}
	}
	return !done && !f.BackPressed(in)
}

func (f *FriendsDialog) confirmRemoval(friend save.Friend) {
	f.Open(&menu.ConfirmDialog{
		Context: f.Context, Title: msg.New("common.verbatim", "Remove "+friend.Name.String()+"?"), Yes: "Remove", No: "Cancel",
		Text:      msg.New("common.verbatim", "You will no longer see each other's lobbies. To be friends again, play together and both press Add friend."),
		OnConfirm: func() { f.Player.RemoveFriend(friend.Key) },
	})
}

func (f *FriendsDialog) Draw() {
	c := f.Canvas
	f.dialog.Draw(c, "Friends")
	if len(f.friends) == 0 {
		widget.Placeholder{
			Sprite: "icon/menu-friends", Title: "No friends yet",
			Advice: "In a lobby or a run, open Players and both press Add friend. From then on you see each other's games here, with no code.",
		}.Draw(c, canvas.Centered(f.list.Box, placeholderWidth, placeholderHeight))
	}
	for i, friend := range f.friends {
		if box := f.list.RowBox(i); !box.Empty() {
			f.drawFriend(c, box, friend)
		}
	}
	f.list.Draw(c)
	f.form.Draw(c)
	widget.DrawFooter(c, f.Hint("Choose", input.Up, input.Down), f.Hint("Go", input.Accept), f.Hint("Back", input.Back))
}

func (f *FriendsDialog) drawFriend(c *canvas.Canvas, box image.Rectangle, friend save.Friend) {
	c.Fill(box, canvas.Fade(canvas.Dark, 0.6))
	canvas.CutLeft(&box, canvas.Padding)
	c.DrawText(canvas.CutLeft(&box, 150), canvas.Heading.WithColor(canvas.Bright), friend.Name.String())
	games := f.Browser.Games()
	i := slices.IndexFunc(games, func(game directory.Listing) bool {
		return game.Found.Has(directory.Friend) && game.Friend == friend.Key
	})
	if i < 0 {
		c.DrawText(box, canvas.Body.WithColor(canvas.Faint), "No open game found")
		return
	}
	widget.DrawIconLabel(c, &box, "glyph/crown", canvas.Body.WithColor(canvas.Good), fmt.Sprintf("Hosting, %d of %d seats", games[i].Players, games[i].Seats))
}
