"""PHP, Ruby and .NET, and the frameworks of Java, as far as reading shows them."""

import json

import pytest

from tests.inspector.audit_dependencies.auditing import advisory, download_osv, run_audit
from vetrepo.records.dependencies import DependencyFacts
from vetrepo.records.evidence import facts_in

PUBLIC = {"notification-url": "https://packagist.example/downloads/"}
LARAVEL = {
    "composer.json": json.dumps(
        {"require": {"php": "~7.3", "ext-json": "*", "laravel/framework": "^8.0"}, "require-dev": {"a/unit": "9.5.0"}}
    ),
    "composer.lock": json.dumps(
        {
            "packages": [
                {"name": "laravel/framework", "version": "v8.83.1", "license": ["MIT"], **PUBLIC},
                {"name": "ours/private", "version": "1.0.0"},
            ],
            "packages-dev": [{"name": "a/unit", "version": "9.5.0", **PUBLIC}],
        }
    ),
    "app/Shop.php": "<?php function total() { return 1; }",
}
RAILS = {
    "Gemfile": 'ruby "2.7.1"\ngem "rails", "~> 6.0"\ngem "kit", github: "a/kit"\ngroup :test do\n  gem "rspec"\nend\n',
    "Gemfile.lock": "GEM\n  remote: https://rubygems.example/\n  specs:\n    rack (2.2.3-java)\n    rails (6.1.4.1)\n"
    "      rack (~> 2.0)\n    rspec (3.0.0)\n\nDEPENDENCIES\n  rails (~> 6.0)\n",
    "app/shop.rb": "def total\n  1\nend\n",
}
DOTNET = {
    "Shop.sln": "",
    "Directory.Packages.props": "<Project><ItemGroup>"
    '<PackageVersion Include="Dapper" Version="2.0.1"/></ItemGroup></Project>',
    "Web/Web.csproj": '<Project Sdk="Microsoft.NET.Sdk.Web"><PropertyGroup><TargetFramework>net6.0</TargetFramework>'
    '</PropertyGroup><ItemGroup><PackageReference Include="Dapper"/></ItemGroup></Project>',
    "Web.Tests/Web.Tests.csproj": "<Project><ItemGroup>"
    '<PackageReference Include="xunit" Version="2.*"/></ItemGroup></Project>',
    "Web/Shop.cs": "class Shop { int Total() { return 1; } }",
}
WORDPRESS = {
    "wp-includes/version.php": "<?php $wp_version = '4.5.3';",
    "index.php": "<?php function page() { return 1; }",
}
SPRING = {
    "pom.xml": "<project><parent><groupId>org.springframework.boot</groupId><version>2.1.0.RELEASE</version></parent>"
    "<dependencies><dependency><groupId>org.springframework.boot</groupId>"
    "<artifactId>spring-boot-starter-web</artifactId></dependency></dependencies></project>",
    "src/main/java/Shop.java": "class Shop { public static void main(String[] a) {} }",
}


@pytest.mark.parametrize(
    ("files", "declared", "ended"),
    [
        (LARAVEL, ["laravel/framework ^8.0 ranged", "a/unit 9.5.0 pinned dev"], {"PHP 7.4", "Laravel 8"}),
        (RAILS, ["rails ~> 6.0 ranged", "kit  url", "rspec  open dev"], {"Ruby 2.7", "Rails 6.1"}),
        (DOTNET, ["xunit 2.* ranged dev", "Dapper 2.0.1 pinned", "Microsoft.AspNetCore.App 6.0 local"], {".NET 6.0"}),
        (WORDPRESS, ["wordpress 4.5.3 local"], {"WordPress 4.5"}),
        (SPRING, ["org.springframework.boot:spring-boot-starter-web 2.1.0.RELEASE pinned"], {"Spring Boot 2.1"}),
    ],
)
def test_versions_and_ends_of_life(tmp_path, files, declared, ended):
    found = run_audit(tmp_path, files)
    [(_, facts)] = facts_in(found.evidence, DependencyFacts)
    assert [f"{it.name} {it.constraint} {it.bound}{'' if it.runtime else ' dev'}" for it in facts.declared] == declared
    assert {f"{it.product} {it.series}" for it in found.part.end_of_life} == ended
    assert not found.facts.unread_manifests


@pytest.mark.parametrize(
    ("files", "ecosystem", "name", "shipped"),
    [
        (LARAVEL, "Packagist", "laravel/framework", {"laravel/framework"}),
        (RAILS, "RubyGems", "rack", {"rails", "rack"}),
    ],
)
def test_what_a_lock_file_ships_is_searched_for_flaws(tmp_path, monkeypatch, files, ecosystem, name, shipped):
    download_osv(tmp_path, monkeypatch, advisory("FLAW-1", name, "9.0.0", ecosystem=ecosystem))
    part = run_audit(tmp_path / "shop", files).part
    assert (set(part.shipped), [(it.id, it.package.name) for it in part.vulnerabilities]) == (
        shipped,
        [("FLAW-1", name)],
    )


@pytest.mark.parametrize("files", [LARAVEL, RAILS, DOTNET])
def test_manifests_that_are_cut_short_are_survived(tmp_path, files):
    cut = {
        path: text if path.endswith((".php", ".rb", ".cs")) else text[: len(text) // 2] for path, text in files.items()
    }
    assert run_audit(tmp_path, cut).part.project.ecosystem in ("php", "ruby", "dotnet")
