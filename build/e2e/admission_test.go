//go:build e2e

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// copyOfHome is the home folder that a friend would be handed.
func copyOfHome(of *process) string {
	copied := filepath.Join(of.tb.TempDir(), "home")
	must(of.tb, os.CopyFS(copied, os.DirFS(of.home)))
	return copied
}

func TestACopyOfAHomeIsToldAndJoinsUnderANewIdentity(t *testing.T) {
	p := onLAN(t)
	host, first := p.host(), p.join(1)
	first.awaitSeat()
	for n, original := range []*process{host, first} {
		second := p.launch(2+n, "join", p.lobby.Code)
		second.home = copyOfHome(original)
		refused := start(t, second)
		if failure := refused.await(refused.started, "it is told", isEvent("error")); failure.Reason != "duplicate" || refused.exitCode() != 1 {
			t.Fatalf("a copy of %s ended for reason %q: %s", original.name, failure.Reason, failure.Message)
		}
		must(t, exec.Command(executable, "profile", "new-identity", "--home", second.home).Run())
		if seated := start(t, second).awaitSeat(); !seated.has(original.name) {
			t.Errorf("the lobby has %+v", seated.Players)
		}
	}
}
