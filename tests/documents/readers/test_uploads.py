import pytest

from matchdesk.documents.readers import limits
from matchdesk.documents.readers.uploads import find_uploads
from matchdesk.errors import UserError
from tests.support.documents import docx, zipped


def listed(path):
    return {str(upload.path): upload for upload in find_uploads([path])}


def test_each_folder_is_a_case_and_litter_is_left_out(tmp_path):
    for name in ("张三/申请.docx", "张三/~$申请.docx", "张三/Thumbs.db", "李四/申请.docx"):
        (tmp_path / "三月" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "三月" / name).write_bytes(docx("正文"))
    assert [upload.case for upload in find_uploads([tmp_path / "三月"])] == [
        "三月/张三",
        "三月/李四",
    ]


@pytest.mark.parametrize("encoding", ["gbk", "utf-8"])
def test_a_zip_that_does_not_name_its_encoding_keeps_its_chinese_names(tmp_path, encoding):
    name = "张三/申请书.txt".encode(encoding)
    stand_in = "q" * len(name)
    (tmp_path / "a.zip").write_bytes(zipped({stand_in: "正文"}).replace(stand_in.encode(), name))
    assert listed(tmp_path / "a.zip")["a.zip/张三/申请书.txt"].load().decode() == "正文"


def test_a_zip_writes_nothing_and_its_names_stay_inside_it(tmp_path):
    (tmp_path / "a.zip").write_bytes(zipped({"../../out.txt": "甲", "/top.txt": "乙"}))
    uploads = listed(tmp_path / "a.zip")
    assert {name: one.load().decode() for name, one in uploads.items()} == {
        "a.zip/out.txt": "甲",
        "a.zip/top.txt": "乙",
    }
    assert [file.name for file in tmp_path.iterdir()] == ["a.zip"]


def test_zips_inside_zips_are_opened_to_a_limit(tmp_path):
    data = zipped({"a.txt": "正文"})
    for _ in range(limits.ZIP_DEPTH - 1):
        data = zipped({"in.zip": data})
    (tmp_path / "a.zip").write_bytes(data)
    assert listed(tmp_path / "a.zip")["a.zip/in.zip/in.zip/a.txt"].load().decode() == "正文"
    (tmp_path / "a.zip").write_bytes(zipped({"in.zip": data}))
    with pytest.raises(UserError, match="nested"):
        listed(tmp_path / "a.zip")["a.zip"].load()


@pytest.mark.parametrize(("limit", "cause"), [("ZIP_FILES", "files"), ("ZIP_BYTES", "MB")])
def test_a_zip_past_a_limit_is_one_unreadable_upload(tmp_path, monkeypatch, limit, cause):
    monkeypatch.setattr(limits, limit, 2)
    (tmp_path / "a.zip").write_bytes(zipped(dict.fromkeys("abc", "正文")))
    with pytest.raises(UserError, match=cause):
        listed(tmp_path / "a.zip")["a.zip"].load()


def test_a_locked_entry_fails_alone(tmp_path):
    data = bytearray(zipped({"a.txt": "甲", "b.txt": "乙"}))
    data[data.index(b"PK\1\2") + 8] |= 1
    (tmp_path / "a.zip").write_bytes(data)
    locked, sound = find_uploads([tmp_path / "a.zip"])
    assert sound.load().decode() == "乙"
    with pytest.raises(UserError, match="password"):
        locked.load()


def test_a_path_that_is_not_there_is_the_users_mistake(tmp_path):
    with pytest.raises(UserError, match="does not exist"):
        find_uploads([tmp_path / "gone.docx"])
