package save

import (
	"bytes"
	"os"
	"testing"

	"altair/net/invite"
)

func claimServer(t *testing.T, f Folder) *Server {
	t.Helper()
	s, err := f.ClaimServer()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Release)
	return s
}

func folderWithServer(t *testing.T, text []byte) Folder {
	t.Helper()
	f := Folder(t.TempDir())
	if err := os.WriteFile(f.path(serverFile), text, 0o600); err != nil {
		t.Fatal(err)
	}
	return f
}

func TestAServerKeepsItsKeyAndCodeAndLocksItsFolder(t *testing.T) {
	f := Folder(t.TempDir())
	first, code := claimServer(t, f), invite.NewCode()
	if _, err := f.ClaimServer(); err == nil {
		t.Errorf("a second server got %v", err)
	}
	if err := first.SetCode(code); err != nil {
		t.Fatal(err)
	}
	first.Release()
	if err := os.WriteFile(f.path(serverFile), []byte("version = 1\nkey ="), 0o600); err != nil {
		t.Fatal(err)
	}
	if again := claimServer(t, f); again.Code() != code || !again.Identity().Equal(first.Identity()) {
		t.Errorf("after damage and a restart the code is %v, want %v and the same key", again.Code(), code)
	}
}

func TestTheSampleServerIsRead(t *testing.T) {
	sample, err := os.ReadFile("testdata/server-v1.toml")
	if err != nil {
		t.Fatal(err)
	}
	s := claimServer(t, folderWithServer(t, sample))
	if s.Code().String() != "4GGT1-W6XHE" || !bytes.Equal(s.Identity().Seed(), bytes.Repeat([]byte{1}, 32)) {
		t.Errorf("read %+v", s.saved)
	}
}

func TestAServerLeavesANewerFileAlone(t *testing.T) {
	const newer = "version = 99\n"
	f := folderWithServer(t, []byte(newer))
	_, err := f.ClaimServer()
	if text, _ := os.ReadFile(f.path(serverFile)); err == nil || string(text) != newer {
		t.Errorf("got %v, and the file holds %q", err, text)
	}
}

func TestAServerRemembersThatItsCodeWasPublicUntilItHasANewOne(t *testing.T) {
	folder := Folder(t.TempDir())
	for i, step := range []func(*Server) error{
		(*Server).MarkCodePublic,
		func(s *Server) error { return s.SetCode(invite.NewCode()) },
		func(*Server) error { return nil },
	} {
		server, err := folder.ClaimServer()
		if err != nil {
			t.Fatal(err)
		}
		if server.CodeWasPublic() != (i == 1) {
			t.Errorf("at launch %d, the code was public: %t", i+1, server.CodeWasPublic())
		}
		if err := step(server); err != nil {
			t.Fatal(err)
		}
		server.Release()
	}
}
