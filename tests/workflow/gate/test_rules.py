"""The team policy, with real ssh signatures."""

import pytest
from support.keys import new_key
from support.repos import DRIFT, PIN, STATUS, TEXT

SIGNERS = "ledgers/allowed_signers"


@pytest.fixture(scope="module")
def keys(tmp_path_factory):
    folder = tmp_path_factory.mktemp("keys")
    return {name: new_key(folder, name) for name in ("Author", "Reviewer", "Editor", "Stranger")}


@pytest.fixture
def team(project, keys):
    """Sets the policy on main, and leaves the author on a branch."""

    def become(name):
        project.become(name)
        project.git("config", "gitclaims.signingKey", keys[name][0])

    def start(policy="approvers: 1", more_signers=""):
        for document in ("a.md", "b.md"):
            project.write(document, TEXT)
            project.write(f"ledgers/{document}/status.yaml", STATUS)
        project.write(".gitclaims.yaml", f"policy: {{{policy}}}\n")
        project.write(SIGNERS, "".join(keys[name][1] for name in ("Author", "Reviewer", "Editor")) + more_signers)
        project.commit()
        project.git("switch", "-qc", "terms")
        become("Author")
        return become

    return start


def approve(project, *more):
    project.ok("approve", "a.md", "C1", "--reason", "Agreed", *more)
    project.commit()


def merges(project):
    return project.cli("check", "--base", "main").code == 0


def test_an_author_cannot_approve_alone_and_a_reviewer_can_co_sign(project, team):
    become = team()
    project.edit("a.md", PIN, DRIFT)
    assert "Still needed" in project.ok("approve", "a.md", "C1", "--reason", "Now guaranteed").out
    assert project.cli("check").code == 0, "a side branch can be committed, so that it can be reviewed"
    project.commit()
    approve(project)
    assert "1 person other than the author" in project.cli("check", "--base", "main").out
    assert not merges(project)
    become("Reviewer")
    approve(project)
    assert merges(project)
    project.git("switch", "-q", "main")
    project.git("merge", "-q", "--squash", "terms")
    assert project.cli("check").code == 0
    project.commit()
    assert project.cli("audit").code == 0
    assert "Reviewer <reviewer@example.com>, signed: Agreed" in project.ok("blame", "a.md", "C1").out


def test_on_the_main_branch_the_signatures_cannot_wait(project, team):
    team()
    project.git("switch", "-q", "main")
    project.ok("claim", "retire", "a.md", "C1", "--reason", "Obsolete")
    assert project.cli("check").code == 1


def test_a_committed_drift_belongs_to_everyone_who_edited_the_document(project, team):
    become = team()
    project.edit("a.md", PIN, DRIFT)
    project.commit()
    become("Editor")
    project.edit("a.md", "the depot", "our depot")
    project.commit()
    become("Author")
    approve(project)
    assert not merges(project)
    become("Reviewer")
    approve(project)
    assert merges(project)


def test_a_reviewer_can_approve_a_drift_that_its_author_never_did(project, team):
    become = team()
    project.edit("a.md", PIN, DRIFT)
    project.commit()
    become("Reviewer")
    approve(project)
    assert merges(project)


def test_a_signature_lapses_when_the_wording_changes_again(project, team):
    become = team()
    project.edit("a.md", PIN, DRIFT)
    approve(project)
    become("Reviewer")
    approve(project)
    become("Author")
    project.edit("a.md", "ten", "sixty")
    approve(project)
    assert not merges(project)
    become("Reviewer")
    approve(project)
    assert merges(project)


def test_two_approvers_are_two_people(project, team, keys):
    become = team("approvers: 2", keys["Reviewer"][1].replace("reviewer@", "alias@"))
    project.edit("a.md", PIN, DRIFT)
    approve(project)
    become("Reviewer")
    approve(project)
    project.become("Alias")
    approve(project)
    assert not merges(project)
    become("Editor")
    approve(project)
    assert merges(project)


def test_the_authors_key_under_another_name_does_not_count(project, team, keys):
    team(more_signers=keys["Author"][1].replace("author@", "alias@"))
    project.edit("a.md", PIN, DRIFT)
    approve(project)
    project.become("Alias")
    approve(project)
    assert not merges(project)


def test_a_branch_cannot_bring_its_own_key_or_policy(project, team, keys):
    become = team()
    project.write(SIGNERS, project.read(SIGNERS) + keys["Stranger"][1])
    project.commit()
    become("Stranger")
    assert "does not allow this key" in project.cli("approve", ".gitclaims.yaml", "--reason", "Me too").err
    project.write(".gitclaims.yaml", "policy: {approvers: 0}\n")
    project.commit()
    project.edit("a.md", PIN, DRIFT)
    approve(project)
    found = project.cli("check", "--base", "main", "--format", "json").json["findings"]
    assert {finding["kind"] for finding in found} == {"unapproved-policy-change", "missing-signatures"}


def test_a_new_key_is_admitted_by_a_signed_change_of_policy(project, team, keys):
    become = team()
    project.write(SIGNERS, project.read(SIGNERS) + keys["Stranger"][1])
    project.ok("approve", SIGNERS, "--reason", "A new colleague")
    project.commit()
    assert not merges(project)
    become("Reviewer")
    project.ok("approve", ".gitclaims.yaml", "--reason", "Welcome")
    project.commit()
    assert merges(project)


def test_a_signature_for_one_document_does_not_serve_its_twin(project, team):
    become = team()
    project.edit("a.md", PIN, DRIFT)
    approve(project)
    become("Reviewer")
    approve(project)
    for path in project.git("ls-files", "a.md", "ledgers/a.md").split():
        project.write(path.replace("a.md", "b.md"), project.read(path))
    project.commit()
    assert not merges(project)


def test_author_signs_refuses_a_change_made_in_anothers_name(project, team):
    become = team("approvers: 1, author_signs: true")
    project.become("Editor")
    project.edit("a.md", PIN, DRIFT)
    project.commit()
    become("Author")
    approve(project)
    assert not merges(project)
    become("Editor")
    approve(project)
    assert merges(project)


def test_a_reviewer_with_no_key_is_told_how_to_set_one(project, team):
    team()
    project.edit("a.md", PIN, DRIFT)
    approve(project)
    project.become("Reviewer")
    project.git("config", "--unset", "gitclaims.signingKey")
    ran = project.cli("approve", "a.md", "C1", "--reason", "Agreed")
    assert (ran.code, project.git("status", "--porcelain")) == (2, "")
    assert "--key" in ran.err
