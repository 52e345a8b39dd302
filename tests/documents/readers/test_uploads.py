import io
import zipfile
import zlib

import inflate64
import py7zr
import pytest
import rars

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
    for _ in range(limits.ARCHIVE_DEPTH - 1):
        data = zipped({"in.zip": data})
    (tmp_path / "a.zip").write_bytes(data)
    assert listed(tmp_path / "a.zip")["a.zip/in.zip/in.zip/a.txt"].load().decode() == "正文"
    (tmp_path / "a.zip").write_bytes(zipped({"in.zip": data}))
    with pytest.raises(UserError, match="nested"):
        listed(tmp_path / "a.zip")["a.zip"].load()


@pytest.mark.parametrize(("limit", "cause"), [("ARCHIVE_FILES", "files"), ("ARCHIVE_BYTES", "MB")])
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


def seven_zipped(files, password=None):
    stream = io.BytesIO()
    with py7zr.SevenZipFile(stream, "w", password=password) as archive:
        for name, content in files.items():
            archive.writestr(content, name)
    return stream.getvalue()


def rarred(files, password=None):
    builder = rars.RarBuilder(password=password)
    for name, content in files.items():
        builder.add_bytes(content, name)
    return builder.to_bytes()


@pytest.mark.parametrize("packed", [seven_zipped, rarred])
def test_7z_and_rar_open_like_a_zip_and_say_why_when_they_cannot(tmp_path, packed):
    files = {"张三/申请.txt": "甲".encode() * 99, "张三/附件.zip": zipped({"b.txt": "乙"})}
    (tmp_path / "sound").write_bytes(packed(files))
    (tmp_path / "cut").write_bytes(packed(files)[:60])
    (tmp_path / "locked").write_bytes(packed(files, "口令"))
    uploads = {name.partition("/")[2]: one for name, one in listed(tmp_path).items()}
    assert uploads.pop("sound/张三/申请.txt").load() == files["张三/申请.txt"]
    assert uploads.pop("sound/张三/附件.zip/b.txt").load().decode() == "乙"
    for name, cause in ("cut", "damaged"), ("locked", "password"):
        with pytest.raises(UserError, match=cause):
            uploads.pop(name).load()
    assert not uploads


def test_a_zip_with_backslashes_and_deflate_64(tmp_path):
    text, deflater = "正文".encode() * 50, inflate64.Deflater()
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("张三\\", "")
        archive.writestr("张三\\申请.txt", deflater.deflate(text) + deflater.flush())
        entry = archive.infolist()[-1]
        entry.compress_type, entry.file_size, entry.CRC = 9, len(text), zlib.crc32(text)
    assert {name: one.load() for name, one in listed(tmp_path / "a.zip").items()} == {
        "a.zip/张三/申请.txt": text
    }
