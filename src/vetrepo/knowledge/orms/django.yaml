name: Django ORM
language: python
packages: django
tables:
  - extends: django.db.models.Model django.contrib.auth.*.Abstract*User django.contrib.gis.db.models.Model model_utils.models.*
    unless: Meta.abstract Meta.proxy
    name: Meta.db_table
columns: "*Field"
relations: "*.ForeignKey *.OneToOneField *.ManyToManyField"
flags: {is_primary: primary_key, is_unique: unique OneToOneField, is_indexed: db_index ForeignKey SlugField}
verbs:
  read: >-
    all filter exclude get first last count exists values values_list order_by aggregate annotate select_related prefetch_related
    latest earliest in_bulk get_object_or_404 get_list_or_404
  create: create bulk_create get_or_create create_user save add
  update: update bulk_update update_or_create
  delete: delete remove
clients: django.shortcuts.get_* *.objects.*
anywhere: save delete
sql: "*.execute *.executemany *.raw *.RawSQL"
examples:
  - files:
      models.py: |
        from django.db import models
        from django.shortcuts import get_object_or_404
        class Dated(models.Model):
            made = models.DateField(db_index=True)
            class Meta: abstract = True
        class Note(Dated):
            title = models.CharField(unique=True)
            owner = models.ForeignKey("auth.User", models.CASCADE)
        Note.objects.filter(title__contains="a").update(made=None)
        get_object_or_404(Note).delete()
        {}.get("a")
    gives:
      tables: ["Note: made indexed, title unique, owner indexed to User"]
      queries: [update Note title made, delete Note]
